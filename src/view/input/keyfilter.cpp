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
        setShowsFocus(widget->window(), isShown);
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
        return takeKey(object, *static_cast<QKeyEvent *>(event));
    case QEvent::MouseButtonPress:
        showFocusIn(object, false);
        return false;
    case QEvent::KeyRelease: {
        const auto *release = static_cast<QKeyEvent *>(event);
        m_lastRelease = {release->nativeScanCode(), release->timestamp()};
        return false;
    }
    case QEvent::Wheel:
        if (object == m_window) // no list has wanted it
            turnWheel(*static_cast<QWheelEvent *>(event));
        return false;
    default:
        return false;
    }
}

bool KeyFilter::takeKey(const QObject *receiver, QKeyEvent &event)
{
    const bool isTaken =
        isUnwantedRepeat(event) || takeStep(receiver, event) || takeShortcut(receiver, event);
    if (isTaken)
        event.accept();
    return isTaken;
}

// A touchpad sends one notch in many small parts, and a Mac's goes on after the fingers have left.
void KeyFilter::turnWheel(const QWheelEvent &event)
{
    if (event.phase() == Qt::ScrollMomentum)
        return;
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    m_wheelTurn += event.angleDelta().y();
    for (; m_wheelTurn >= notch; m_wheelTurn -= notch)
        m_screens.top().handleKey(Qt::Key_PageUp);
    for (; m_wheelTurn <= -notch; m_wheelTurn += notch)
        m_screens.top().handleKey(Qt::Key_PageDown);
}

bool KeyFilter::isUnwantedRepeat(const QKeyEvent &press) const
{
    // Keys that only move about, from Home to Page Down, may repeat.
    if ((press.key() >= Qt::Key_Home && press.key() <= Qt::Key_PageDown)
        || press.key() == Qt::Key_Tab || press.key() == Qt::Key_Backtab)
        return false;
    // So may whatever types a name.
    const bool isEnter = press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter;
    if (qobject_cast<QLineEdit *>(QApplication::focusWidget()) && !isEnter)
        return false;
    // X11 sends a repeat as a release and a press at the same instant. Qt flags that only if it
    // happens to read the two together. Keys that have been by a screen reader carry no time.
    const bool isUnflaggedRepeat =
        press.nativeScanCode() != 0 && press.timestamp() != 0
        && m_lastRelease == std::pair(press.nativeScanCode(), press.timestamp());
    return press.isAutoRepeat() || isUnflaggedRepeat;
}

// A mode's steps work wherever in the window the focus is.
bool KeyFilter::takeStep(const QObject *receiver, const QKeyEvent &event) const
{
    const auto *widget = qobject_cast<const QWidget *>(receiver);
    return event.type() == QEvent::KeyPress && !(event.modifiers() & ~Qt::KeypadModifier) && widget
           && widget->window() == m_window && widget != m_window->menuBar()
           && m_screens.top().handleKey(event.key());
}

// A key reaches the window itself only if no control wants it, and Qt has fired no shortcut.
bool KeyFilter::takeShortcut(const QObject *receiver, const QKeyEvent &event)
{
    for (QAction *action : std::as_const(m_actions)) {
        if (receiver != m_window || !isShortcutOf(*action, event))
            continue;
        if (event.type() == QEvent::ShortcutOverride)
            return QAccessible::isActive(); // then it comes again, as a plain key
        if (action->isEnabled())
            action->trigger();
        else
            emit disabledActionRequested(action);
        return true;
    }
    return false;
}
