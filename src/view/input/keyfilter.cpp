#include "view/input/keyfilter.h"

#include "view/screens/screenstack.h"
#include "view/style/painting.h"
#include "view/widgets/keyboard.h"

#include <QAccessible>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>

namespace {

void showFocusIn(const QObject *receiver, bool isShown)
{
    if (const auto *widget = qobject_cast<const QWidget *>(receiver))
        setKeyboardInUse(widget->window(), isShown);
}

} // namespace

KeyFilter::KeyFilter(QMainWindow *window, ScreenStack &screens, QList<QAction *> actions)
    : m_window(window)
    , m_screens(screens)
    , m_actions(std::move(actions))
{
}

bool KeyFilter::eventFilter(QObject *object, QEvent *event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride: // accepting this is what keeps a shortcut from firing
    case QEvent::KeyPress:
        showFocusIn(object, true);
        return filterKey(object, *static_cast<QKeyEvent *>(event));
    case QEvent::MouseButtonPress:
        showFocusIn(object, false);
        return false;
    case QEvent::KeyRelease: {
        const auto *release = static_cast<QKeyEvent *>(event);
        m_lastRelease = {release->nativeScanCode(), release->timestamp()};
        return false;
    }
    case QEvent::Wheel:
        if (object == m_window) // no child widget accepted it
            handleWheel(*static_cast<QWheelEvent *>(event));
        return false;
    default:
        return false;
    }
}

bool KeyFilter::filterKey(const QObject *receiver, QKeyEvent &event)
{
    const bool isHandled =
        isUnwantedRepeat(event) || sendToScreen(receiver, event) || handleShortcut(receiver, event);
    if (isHandled)
        event.accept();
    return isHandled;
}

// A touchpad sends one notch in many small parts, and macOS adds momentum events.
void KeyFilter::handleWheel(const QWheelEvent &event)
{
    if (event.phase() == Qt::ScrollMomentum)
        return;
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    m_wheelDelta += event.angleDelta().y();
    for (; m_wheelDelta >= notch; m_wheelDelta -= notch)
        m_screens.top().handleKey(Qt::Key_PageUp);
    for (; m_wheelDelta <= -notch; m_wheelDelta += notch)
        m_screens.top().handleKey(Qt::Key_PageDown);
}

bool KeyFilter::isUnwantedRepeat(const QKeyEvent &press) const
{
    // Navigation keys, from Home to Page Down, may repeat.
    if ((press.key() >= Qt::Key_Home && press.key() <= Qt::Key_PageDown)
        || press.key() == Qt::Key_Tab || press.key() == Qt::Key_Backtab)
        return false;
    // So may keys typed into a text field.
    const bool isEnter = press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter;
    if (qobject_cast<QLineEdit *>(QApplication::focusWidget()) && !isEnter)
        return false;
    // X11 sends a repeat as a release and a press at the same instant. Qt flags that only if it
    // happens to read the two together. Keys relayed by a screen reader have no timestamp.
    const bool isUnflaggedRepeat =
        press.nativeScanCode() != 0 && press.timestamp() != 0
        && m_lastRelease == std::pair(press.nativeScanCode(), press.timestamp());
    return press.isAutoRepeat() || isUnflaggedRepeat;
}

// A screen's navigation keys work wherever the focus is.
bool KeyFilter::sendToScreen(const QObject *receiver, const QKeyEvent &event) const
{
    const auto *widget = qobject_cast<const QWidget *>(receiver);
    return event.type() == QEvent::KeyPress && !(event.modifiers() & ~Qt::KeypadModifier) && widget
           && widget->window() == m_window && widget != m_window->menuBar()
           && m_screens.top().handleKey(event.key());
}

// A key reaches the window itself only if no control wants it, and Qt has fired no shortcut.
bool KeyFilter::handleShortcut(const QObject *receiver, const QKeyEvent &event)
{
    for (QAction *action : std::as_const(m_actions)) {
        if (receiver != m_window || !isShortcutOf(*action, event))
            continue;
        if (event.type() == QEvent::ShortcutOverride)
            return QAccessible::isActive(); // if true, it comes again as a KeyPress
        if (action->isEnabled())
            action->trigger();
        else
            emit disabledActionRequested(action);
        return true;
    }
    return false;
}
