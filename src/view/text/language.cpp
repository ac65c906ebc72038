#include "view/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace {

void installCatalogue(const QString &name, const QString &folder)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
    else
        delete translator;
}

} // namespace

// QTranslator can choose too, but it would pass over English, which has no file, for Korean.
QString firstKnownLanguage(const QStringList &tags)
{
    for (const QString &tag : tags) {
        if (QString code = tag.section(u'-', 0, 0); languageCodes().contains(code))
            return code;
    }
    return QStringLiteral("en");
}

void useLanguage(const QString &code)
{
    qDeleteAll(
        QCoreApplication::instance()->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    const QString chosen =
        languageCodes().contains(code) ? code : firstKnownLanguage(QLocale::system().uiLanguages());
    if (chosen == u"en")
        return;
    // The first has the words for Qt's own buttons, such as Close.
    installCatalogue(QStringLiteral("qtbase_") + chosen,
                     QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installCatalogue(QStringLiteral("tictactoe_") + chosen, QStringLiteral(":/i18n"));
}

QLocale localeForDates()
{
    const auto *catalogue = QCoreApplication::instance()->findChild<QTranslator *>();
    return QLocale(catalogue ? catalogue->language() : QStringLiteral("en"));
}
