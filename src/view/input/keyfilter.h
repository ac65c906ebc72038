#pragma once

#include <QWidget>

class QAction;
class QKeyEvent;
class QMainWindow;
class ScreenStack;

// Sees every key before the widgets do, and:
// - ignores auto-repeat, since another control may have the focus by then;
// - shows the focus outline after a key press, and hides it after a click;
// - sends the top screen its navigation keys and the wheel, wherever the focus is;
// - triggers shortcuts where Qt's own fall short. Orca 43 stops talking only at a key that it
//   sees, and it sees none that a shortcut consumes.
class KeyFilter : public QObject
{
    Q_OBJECT

public:
    KeyFilter(QMainWindow *window, ScreenStack &screens, QList<QAction *> actions);

signals:
    // Its key was pressed while it is disabled.
    void disabledActionRequested(QAction *action);

protected:
    bool eventFilter(QObject *object, QEvent *event) override;

private:
    bool filterKey(const QObject *receiver, QKeyEvent &event);
    void handleWheel(const QWheelEvent &event);
    bool isUnwantedRepeat(const QKeyEvent &press) const;
    bool handleShortcut(const QObject *receiver, const QKeyEvent &event);
    bool sendToScreen(const QObject *receiver, const QKeyEvent &event) const;

    QMainWindow *m_window;
    ScreenStack &m_screens;
    QList<QAction *> m_actions;
    std::pair<quint32, quint64> m_lastRelease; // which key, and when
    int m_wheelDelta = 0;                      // since the last step
};
