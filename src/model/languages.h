#pragma once

#include <QStringList>

#include <array>
#include <optional>

struct Language
{
    QStringView code;    // as in the name of its file in resources/translations
    QStringView ownName; // never translated: it is for someone who reads only that language
};

inline constexpr std::array allLanguages{
    Language{u"en", u"English"},
    Language{u"ko", u"한국어"},
};

QStringList languageCodes();
// The code that suits a tag such as "ko-KR": the same language in the same script, and from the
// same territory if there is a choice.
std::optional<QString> closestLanguage(const QString &tag,
                                       const QStringList &codes = languageCodes());
