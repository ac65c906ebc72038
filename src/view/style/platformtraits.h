#pragma once

#include <QKeySequence>
#include <QList>

// Platform differences as plain data, so that tests can try any platform's on any machine.
enum class System { Linux, Windows, Mac };

struct PlatformTraits
{
    QList<QKeySequence> fullScreenKeys{Qt::Key_F11};
    QList<QKeySequence> helpKeys{Qt::Key_F1};
    bool setsWindowIcon = true;
    // The US-layout character of each physical key that the game needs, indexed by key code.
    QStringView keysByCode = u"  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
    int firstKeyCode = 0;
    bool usesVirtualKeys = false; // and not a scan code
    QByteArray platform = {};     // Qt's platform plugin, unless the user set one
};

PlatformTraits traitsOf(System system);
// The current platform's traits. Only tests change them.
PlatformTraits &platformTraits();
