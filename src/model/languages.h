#pragma once

#include <QStringList>

#include <array>
#include <optional>

struct Language
{
    QStringView code;          // as in the name of its file in resources/translations
    QStringView ownName;       // never translated: it is for someone who reads only that language
    QStringView hanFonts = {}; // best first; each language draws Han characters differently
};

inline constexpr std::array allLanguages{
    Language{u"en", u"English"},
    Language{u"de", u"Deutsch"},
    Language{u"es", u"Español"},
    Language{u"ja", u"日本語", u"Noto Sans CJK JP,Noto Sans JP,Yu Gothic UI,Hiragino Sans"},
    Language{u"ko", u"한국어"},
    Language{u"zh_CN", u"简体中文",
             u"Noto Sans CJK SC,Noto Sans SC,Microsoft YaHei UI,PingFang SC"},
};

QStringList languageCodes();
// The code that suits a tag such as "ko-KR": the same language in the same script, and from the
// same territory if there is a choice.
std::optional<QString> closestLanguage(const QString &tag,
                                       const QStringList &codes = languageCodes());
