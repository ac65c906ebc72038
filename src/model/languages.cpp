#include "model/languages.h"

#include <QLocale>

QStringList languageCodes()
{
    QStringList codes;
    for (const Language &language : allLanguages)
        codes << language.code.toString();
    return codes;
}

std::optional<QString> closestLanguage(const QString &tag, const QStringList &codes)
{
    const QLocale wanted(tag);
    std::optional<QString> closest;
    for (const QString &code : codes) {
        const QLocale offered(code);
        if (offered.language() == wanted.language() && offered.script() == wanted.script()
            && (!closest || offered.territory() == wanted.territory()))
            closest = code;
    }
    return closest;
}
