#pragma once

#include <QPointer>
#include <QSet>
#include <QWidget>

class QMouseEvent;

// Helps people who are new to a mouse. The right button also presses buttons, and a double or
// triple click acts once, even if it drifts, since something else may be under the pointer by then.
// It compares the events' times and positions, so two quick moves are still two moves.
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
    bool acceptsRepeat(const QWidget *receiver) const;

    QWidget *m_window;
    // The last press, if no key has come since.
    std::optional<QPointF> m_lastPosition;
    quint64 m_lastTime = 0;
    // The last press that was let through, and what has appeared or moved since.
    QPointer<QWidget> m_pressed;
    quint64 m_pressTime = 0;
    QSet<const QObject *> m_appeared;
};
