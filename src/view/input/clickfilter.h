#pragma once

#include <QPointer>
#include <QSet>
#include <QWidget>

class QMouseEvent;

// Makes the window kind to unpractised hands. Either button of the mouse presses, and a double or
// triple click acts once, even if it drifts: by then something else may lie under the pointer.
// It goes by the events' own times and places, so two quick moves are still two moves.
class ClickFilter : public QObject
{
    Q_OBJECT

public:
    explicit ClickFilter(QWidget *window);

protected:
    bool eventFilter(QObject *object, QEvent *event) override;

private:
    bool ignoresPress(QWidget *receiver, const QMouseEvent &press);
    bool repeatsLastPress(const QMouseEvent &press) const;
    bool takesRepeat(const QWidget *receiver) const;

    QWidget *m_window;
    // The last press, if no key has come since.
    std::optional<QPointF> m_lastPlace;
    quint64 m_lastTime = 0;
    // The last press that was let through, and what has appeared or moved since.
    QPointer<QWidget> m_pressed;
    quint64 m_timeOfPressed = 0;
    QSet<const QObject *> m_appeared;
};
