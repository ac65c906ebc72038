#include "view/input/touchscrollfilter.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

namespace {

// Returns nullptr if there is nothing to scroll.
QScroller *scrollerAt(QPoint position)
{
    for (QWidget *widget = QApplication::widgetAt(position); widget;
         widget = widget->parentWidget()) {
        auto *area = qobject_cast<QAbstractScrollArea *>(widget->parentWidget());
        if (!area || area->viewport() != widget || area->verticalScrollBar()->maximum() == 0)
            continue;
        if (auto *list = qobject_cast<QAbstractItemView *>(area)) // or it jumps a row at a time
            list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        return QScroller::scroller(widget);
    }
    return nullptr;
}

} // namespace

bool TouchScrollFilter::eventFilter(QObject *object, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseMove
        && type != QEvent::MouseButtonRelease)
        return false;
    const auto &mouse = *static_cast<QMouseEvent *>(event);
    if (mouse.deviceType() != QInputDevice::DeviceType::TouchScreen)
        return false;

    // Each event comes first to the window, and then to a widget.
    if (object->isWindowType()) {
        feedScroller(mouse);
        return false;
    }
    // A swipe neither selects nor clicks what it began on.
    auto *button = qobject_cast<QAbstractButton *>(object);
    if (m_hasScrolled && button)
        button->setDown(false);
    return m_hasScrolled;
}

void TouchScrollFilter::feedScroller(const QMouseEvent &event)
{
    QScroller::Input input = QScroller::InputMove;
    if (event.type() == QEvent::MouseButtonPress) {
        input = QScroller::InputPress;
        m_scroller = scrollerAt(event.globalPosition().toPoint());
        m_hasScrolled = false;
    } else if (event.type() == QEvent::MouseButtonRelease) {
        input = QScroller::InputRelease;
    }
    if (!m_scroller)
        return;
    m_scroller->handleInput(input, event.globalPosition(), static_cast<qint64>(event.timestamp()));
    if (m_scroller->state() == QScroller::Dragging)
        m_hasScrolled = true;
}
