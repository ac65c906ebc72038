#pragma once

#include "model/storage/trouble.h"

enum class Theme { System, Light, Dark };

// The View menu's choices, and the window's place.
struct Preferences
{
    bool showsNumbers = true;
    bool isKeypadOrder = false;
    bool isAnimated = true;
    bool showsOutlook = false;
    Theme theme = Theme::System;
    QString language; // empty for the desktop's
    QByteArray geometry;
    bool hasSound = true;

    bool operator==(const Preferences &) const = default;
};

// Their file is INI text. QSettings is not used for it, because it empties the file on a full disk,
// waits half a minute for a leftover lock, and reads a file of any size.
inline constexpr qint64 largestPreferences = 65'536;

Preferences fromIni(const QString &text, QList<Flaw> &flaws);
// Rewrites the lines of the preferences that differ, and leaves every other line as it is.
QString withChanges(const QString &text, const Preferences &from, const Preferences &to);
