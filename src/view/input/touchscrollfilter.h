#pragma once

#include <QPointer>
#include <QScroller>

class QMouseEvent;

// Lets a swipe scroll any list or text, by passing a finger's mouse events to QScroller.
// QScroller::grabGesture would leak at each use, and does not work in a popup.
class TouchScrollFilter : public QObject
{
    Q_OBJECT

protected:
    bool eventFilter(QObject *object, QEvent *event) override;

private:
    void feedScroller(const QMouseEvent &event);

    QPointer<QScroller> m_scroller; // of the touched widget
    bool m_hasScrolled = false;
};
