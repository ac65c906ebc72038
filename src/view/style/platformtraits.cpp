#include "view/style/platformtraits.h"

#if defined(Q_OS_MACOS)
constexpr System thisSystem = System::Mac;
#elif defined(Q_OS_WIN)
constexpr System thisSystem = System::Windows;
#else
constexpr System thisSystem = System::Linux;
#endif

PlatformTraits traitsOf(System system)
{
    PlatformTraits traits;
    if (system == System::Linux)
        traits.firstKeyCode = 8; // X11 and Wayland add that to a PC keyboard's scan codes
    // Windows would click as the first finger lifts, even a palm. Qt does so as it comes down,
    // which is what MultiTouchFilter relies on.
    if (system == System::Windows)
        traits.platform = "windows:nomousefromtouch";
    if (system == System::Mac) {
        // There, F11 shows the desktop; and the Help menu may keep its own key, ⌘?, for searching.
        traits.fullScreenKeys.prepend(Qt::META | Qt::CTRL | Qt::Key_F);
        traits.helpKeys.append(Qt::CTRL | Qt::Key_Question);
        traits.setsWindowIcon = false; // it would replace the bundle's sharper one in the Dock
        traits.keysByCode = u"                  123465 97 80";
        traits.usesVirtualKeys = true;
    }
    return traits;
}

PlatformTraits &platformTraits()
{
    static PlatformTraits traits = traitsOf(thisSystem);
    return traits;
}
