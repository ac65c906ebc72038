#pragma once

#include <QKeySequence>
#include <QList>

// What differs between the systems, as plain data. So the tests can try each system's on any.
enum class System { Linux, Windows, Mac };

struct PlatformTraits
{
    QList<QKeySequence> fullScreenKeys{Qt::Key_F11};
    QList<QKeySequence> helpKeys{Qt::Key_F1};
    bool setsWindowIcon = true;
    // What the key in each place is on a US keyboard, as far as the game needs to know.
    QStringView keysByPlace = u"  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
    int firstPlace = 0;
    bool isPlaceAVirtualKey = false; // and not a scan code
    QByteArray platform = {};        // for Qt, unless the player has chosen one
};

PlatformTraits traitsOf(System system);
// Those of the system that the game runs on. Only a test changes them.
PlatformTraits &platformTraits();
