#pragma once

#include <QWidget>

class QAction;
class QKeyEvent;
class QMainWindow;
class ScreenStack;

// Sees every key first. It makes a held key act once: by the time the repeat comes, something else
// may have the focus.
// It shows the outline of the focus at a key, and hides it at a click.
// It gives a mode its stepping keys and the wheel, wherever the focus is.
// It also takes the place of Qt's shortcuts where they fall short. Orca 43 stops talking only at a
// key that it sees, and it sees none that a shortcut takes.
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
    bool takeKey(const QObject *receiver, QKeyEvent &event);
    void turnWheel(const QWheelEvent &event);
    bool isUnwantedRepeat(const QKeyEvent &press) const;
    bool takeShortcut(const QObject *receiver, const QKeyEvent &event);
    bool takeStep(const QObject *receiver, const QKeyEvent &event) const;

    QMainWindow *m_window;
    ScreenStack &m_screens;
    QList<QAction *> m_actions;
    std::pair<quint32, quint64> m_lastRelease; // which key, and when
    int m_wheelTurn = 0;                       // since the last step
};
