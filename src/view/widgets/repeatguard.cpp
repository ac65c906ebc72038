#include "view/widgets/repeatguard.h"

#include "view/widgets/panelbutton.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

RepeatGuard::RepeatGuard(QObject *parent)
    : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool RepeatGuard::eventFilter(QObject *object, QEvent *event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride: // accepting this is what keeps a shortcut from firing
    case QEvent::KeyPress:
        m_hasTypedSinceClick = true;
        if (!isUnwantedRepeat(*static_cast<QKeyEvent *>(event)))
            return false;
        event->accept();
        return true;
    case QEvent::KeyRelease: {
        const auto *release = static_cast<QKeyEvent *>(event);
        m_lastRelease = {release->nativeScanCode(), release->timestamp()};
        return false;
    }
    case QEvent::MouseButtonPress:
        if (object->isWidgetType()) // a widget gets no plain press for the second of a pair
            m_hasTypedSinceClick = false;
        return false;
    case QEvent::MouseButtonDblClick:
        if (const auto *button = qobject_cast<PanelButton *>(object);
            button && button->isRepeating())
            return false;
        return qobject_cast<QAbstractButton *>(object) && !m_hasTypedSinceClick;
    default:
        return false;
    }
}

bool RepeatGuard::isUnwantedRepeat(const QKeyEvent &press) const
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
