#include "view/input/clickfilter.h"

#include "view/style/painting.h"
#include "view/widgets/panelbutton.h"

#include <QApplication>
#include <QMouseEvent>

namespace {

// Nobody sees a new button and decides to press it sooner than this.
constexpr quint64 timeToReact = 400;   // milliseconds
constexpr quint64 longestBurst = 1000; // longer tapping is deliberate
constexpr qreal maxDrift = 3;          // ems

// Resends a right click on a button as a left click. Returns whether it did.
bool resendAsLeftButton(QObject *receiver, const QMouseEvent &event)
{
    if (event.button() != Qt::RightButton || !qobject_cast<QAbstractButton *>(receiver))
        return false;
    const bool isRelease = event.type() == QEvent::MouseButtonRelease;
    QMouseEvent left(event.type(), event.position(), event.globalPosition(), Qt::LeftButton,
                     isRelease ? Qt::NoButton : Qt::LeftButton, event.modifiers());
    left.setTimestamp(event.timestamp());
    QCoreApplication::sendEvent(receiver, &left);
    return true;
}

} // namespace

ClickFilter::ClickFilter(QWidget *window)
    : m_window(window)
{
}

bool ClickFilter::eventFilter(QObject *object, QEvent *event)
{
    auto *widget = qobject_cast<QWidget *>(object);
    if (!widget)
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: {
        const auto &press = *static_cast<QMouseEvent *>(event);
        return resendAsLeftButton(widget, press) || ignoresPress(widget, press);
    }
    case QEvent::MouseButtonRelease: {
        const auto &release = *static_cast<QMouseEvent *>(event);
        m_lastTime = release.timestamp();
        return resendAsLeftButton(widget, release);
    }
    case QEvent::Show:
    case QEvent::Move:
        if (m_lastPosition)
            m_appeared.insert(widget);
        return false;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        m_lastPosition.reset();
        return false;
    default:
        return false;
    }
}

bool ClickFilter::ignoresPress(QWidget *receiver, const QMouseEvent &press)
{
    if (receiver->childAt(press.position().toPoint())) // propagated from a child
        return false;
    const bool isIgnored =
        receiver->window() == m_window && repeatsLastPress(press) && !acceptsRepeat(receiver);
    m_lastPosition = press.globalPosition();
    m_lastTime = press.timestamp();
    if (!isIgnored) {
        m_pressed = receiver;
        m_pressTime = press.timestamp();
        m_appeared.clear();
    }
    return isIgnored;
}

bool ClickFilter::repeatsLastPress(const QMouseEvent &press) const
{
    if (!m_lastPosition || press.timestamp() > m_pressTime + longestBurst)
        return false;
    if (press.type() == QEvent::MouseButtonDblClick) // the desktop may allow those more time
        return true;
    const bool isSoon = press.timestamp() != 0 && press.timestamp() - m_lastTime < timeToReact;
    const qreal drift = QLineF(*m_lastPosition, press.globalPosition()).length();
    return isSoon && drift < ems(m_window, maxDrift);
}

bool ClickFilter::acceptsRepeat(const QWidget *receiver) const
{
    // A click on a widget that was already there is deliberate, unless a menu just uncovered it.
    if (receiver != m_pressed)
        return !m_appeared.contains(receiver) && m_pressed && m_pressed->isVisible();
    if (const auto *button = qobject_cast<const PanelButton *>(receiver))
        return button->acceptsDoubleClick();
    return !qobject_cast<const QAbstractButton *>(receiver);
}
