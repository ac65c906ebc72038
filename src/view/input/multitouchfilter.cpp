#include "view/input/multitouchfilter.h"

#include "view/style/painting.h"

#include <QAbstractButton>
#include <QApplication>
#include <QPointer>
#include <QTouchEvent>
#include <QWindow>

namespace {

// A touch that lasts longer, or moves further, is a palm or a swipe.
constexpr quint64 longestTap = 1000; // milliseconds
constexpr qreal widestTap = 2;       // ems

bool endsATap(const QEventPoint &point, quint64 time, const QWidget *window)
{
    const bool isLifted = point.state() == QEventPoint::Released;
    const bool isBrief = time - point.pressTimestamp() < longestTap;
    const QLineF drift(point.globalPressPosition(), point.globalPosition());
    return isLifted && isBrief && drift.length() < ems(window, widestTap);
}

} // namespace

MultiTouchFilter::MultiTouchFilter(QWidget *window)
    : m_window(window)
{
}

bool MultiTouchFilter::eventFilter(QObject *object, QEvent *event)
{
    const QEvent::Type type = event->type();
    const bool isTouch =
        type == QEvent::TouchBegin || type == QEvent::TouchUpdate || type == QEvent::TouchEnd;
    if (isTouch && object == m_window->windowHandle())
        trackTouch(*static_cast<QTouchEvent *>(event));

    if (type == QEvent::MouseButtonPress && object->isWindowType())
        m_isFirstResting = false;
    auto *button = qobject_cast<QAbstractButton *>(object);
    if (type == QEvent::MouseButtonRelease && button && event->spontaneous() && m_isFirstResting)
        button->setDown(false);
    return false;
}

void MultiTouchFilter::trackTouch(const QTouchEvent &event)
{
    // A touchpad reports its fingers too, but they are not on the window.
    if (event.deviceType() != QInputDevice::DeviceType::TouchScreen)
        return;
    if (event.type() == QEvent::TouchBegin)
        m_firstFinger = event.points().constFirst().id();

    bool isFirstStillDown = false;
    QList<QEventPoint> taps;
    for (const QEventPoint &point : event.points()) {
        if (point.id() == m_firstFinger)
            isFirstStillDown = point.state() != QEventPoint::Released;
        else if (endsATap(point, event.timestamp(), m_window))
            taps << point;
    }
    if (!isFirstStillDown) // the next finger may be given its id
        m_firstFinger.reset();
    for (const QEventPoint &point : std::as_const(taps))
        click(point, event.timestamp());
    if (!taps.isEmpty() && isFirstStillDown)
        m_isFirstResting = true;
}

void MultiTouchFilter::click(const QEventPoint &point, quint64 time)
{
    const QPointF position = point.globalPosition();
    const QPointer<QWidget> widget = m_window->childAt(m_window->mapFromGlobal(position.toPoint()));
    for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
        if (!widget || QApplication::activeModalWidget() || QApplication::activePopupWidget())
            return;
        const Qt::MouseButtons held =
            type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton;
        QMouseEvent event(type, widget->mapFromGlobal(position), position, Qt::LeftButton, held,
                          {});
        event.setTimestamp(time);
        QCoreApplication::sendEvent(widget, &event);
    }
}
