#pragma once

#include <QStringList>

#include <array>

struct Language
{
    QStringView code;
    QStringView ownName; // never translated: it is for someone who reads only that language
};

inline constexpr std::array allLanguages{Language{u"en", u"English"}, Language{u"ko", u"한국어"}};

inline QStringList languageCodes()
{
    QStringList codes;
    for (const Language &language : allLanguages)
        codes << language.code.toString();
    return codes;
}
