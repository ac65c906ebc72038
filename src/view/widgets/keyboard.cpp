#include "view/widgets/keyboard.h"

#include "view/style/platformtraits.h"

#include <QAction>
#include <QKeyEvent>

namespace {

std::optional<QChar> keyInPlaceOf(const QKeyEvent &event)
{
    const QStringView keys = platformTraits().keysByCode;
    const qsizetype code =
        platformTraits().usesVirtualKeys ? event.nativeVirtualKey() : event.nativeScanCode();
    const qsizetype place = code - platformTraits().firstKeyCode;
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

bool hasShortcutModifier(const QKeyEvent &event)
{
    return event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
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
