#pragma once

#include <QStringList>

#include <array>

struct Language
{
    QStringView code;
    QStringView ownName; // never translated: it is for someone who reads only that language
};

inline constexpr std::array allLanguages{Language{u"en", u"English"}, Language{u"ko", u"한국어"}};

// The first of these tags ("ko-KR") that the game speaks, or else English.
QString firstKnownLanguage(const QStringList &tags);
// Switches the whole program at once. An empty or unknown code follows the desktop.
void useLanguage(const QString &code);
