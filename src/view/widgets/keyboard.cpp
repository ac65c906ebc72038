#include "view/widgets/keyboard.h"

#include <QAction>
#include <QKeyEvent>

namespace {

// What the key in this place is on a US keyboard, as far as the game needs to know.
std::optional<QChar> keyInPlaceOf(const QKeyEvent &event)
{
#ifdef Q_OS_MACOS
    const QStringView keys = u"                  123465 97 80";
    const qsizetype place = event.nativeVirtualKey();
#else
    // In the order of a PC keyboard's scan codes, to which X11 and Wayland add 8.
    const QStringView keys = u"  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
#ifdef Q_OS_WIN
    const qsizetype place = event.nativeScanCode();
#else
    const qsizetype place = qsizetype(event.nativeScanCode()) - 8;
#endif
#endif
    if (place < 0 || place >= keys.size() || keys[place] == u' ')
        return std::nullopt;
    return keys[place];
}

} // namespace

std::optional<int> digitOf(const QKeyEvent &event)
{
    if (const QString text = event.text(); !text.isEmpty() && text.front().isDigit())
        return text.front().digitValue();
    if (const std::optional<QChar> key = keyInPlaceOf(event); key && key->isDigit())
        return key->digitValue();
    return std::nullopt;
}

bool needsNumLock(const QKeyEvent &event)
{
    const QList<int> keys{Qt::Key_Home, Qt::Key_End, Qt::Key_PageUp, Qt::Key_PageDown,
                          Qt::Key_Clear};
    return event.modifiers() == Qt::KeypadModifier && keys.contains(event.key());
}

int latinKeyOf(const QKeyEvent &event)
{
    const std::optional<QChar> key = keyInPlaceOf(event);
    return key && event.key() > Qt::Key_ydiaeresis ? key->unicode() : event.key(); // ÿ ends Latin
}

bool isShortcutOf(const QAction &action, const QKeyEvent &event)
{
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    return action.shortcuts().contains(QKeyCombination(modifiers, Qt::Key(latinKeyOf(event))));
}
