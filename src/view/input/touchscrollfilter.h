#pragma once

#include <QPointer>
#include <QScroller>

class QMouseEvent;

// Lets a swipe scroll any list or text in the program. It hands Qt's scroller the mouse events that
// a finger makes. QScroller::grabGesture would leak at each use, and cannot reach a popup.
class TouchScrollFilter : public QObject
{
    Q_OBJECT

protected:
    bool eventFilter(QObject *object, QEvent *event) override;

private:
    void follow(const QMouseEvent &event);

    QPointer<QScroller> m_scroller; // of whatever the finger came down on
    bool m_hasScrolled = false;
};
