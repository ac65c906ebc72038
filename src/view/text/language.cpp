#include "view/text/language.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontMetrics>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace {

QStringList desktopLanguages()
{
#ifdef Q_OS_WIN
    // Qt would put the regional format ahead of the display language.
    std::array<wchar_t, 1024> tags{};
    ULONG count = 0;
    auto length = static_cast<ULONG>(tags.size());
    if (GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, tags.data(), &length))
        return QString::fromWCharArray(tags.data(), length).split(QChar::Null, Qt::SkipEmptyParts);
#endif
    return QLocale::system().uiLanguages();
}

// Looks in the resources first, then in Qt's translations folder. Returns whether it was found.
bool installCatalogue(const QString &name)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, QStringLiteral(":/i18n"))
        || translator->load(name, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(translator);
        return true;
    }
    delete translator;
    return false;
}

QLocale currentLanguage()
{
    const auto *catalogue = QCoreApplication::instance()->findChild<QTranslator *>();
    return QLocale(catalogue ? catalogue->language() : QStringLiteral("en"));
}

// A Japanese phrase ends at punctuation or a particle, unless hiragana continues the word.
bool endsPhrase(QChar letter, QChar next)
{
    if (QStringView(u"、。！？」：").contains(next))
        return false;
    const bool isStop = QStringView(u"、。！？：").contains(letter);
    const bool isParticle = QStringView(u"はがをにでともへのばらて").contains(letter);
    return isStop || letter == u'を' || (isParticle && next.script() != QChar::Script_Hiragana);
}

} // namespace

QString withNoBreaksInWords(const QString &text)
{
    if (currentLanguage().language() != QLocale::Japanese)
        return text;
    constexpr QChar wordJoiner(0x2060);
    constexpr int longestPhrase = 14; // a longer one, such as a name, might not fit a line
    QString joined;
    int length = 0;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QChar letter = text[index];
        const QChar next = index + 1 < text.size() ? text[index + 1] : u' ';
        joined += letter;
        ++length;
        const bool isJapanese = letter.unicode() >= 0x3000 || next.unicode() >= 0x3000;
        if (letter.isSpace() || next.isSpace() || endsPhrase(letter, next)
            || length >= longestPhrase)
            length = 0;
        else if (isJapanese && !letter.isSurrogate() && !next.isSurrogate() && !next.isMark())
            joined += wordJoiner;
    }
    return joined;
}

// QTranslator can choose too, but it would pass over English, which has no file, for Korean.
QString firstKnownLanguage(const QStringList &tags)
{
    QList<QLocale::Language> passedOver; // after "zh_TW", a plain "zh" does not mean Simplified
    for (const QString &tag : tags) {
        const std::optional<QString> code = closestLanguage(tag);
        if (code && (tag.size() > 3 || !passedOver.contains(QLocale(tag).language())))
            return *code;
        passedOver << QLocale(tag).language();
    }
    return QStringLiteral("en");
}

QString resolveLanguage(const QString &code)
{
    return firstKnownLanguage(code.isEmpty() ? desktopLanguages() : QStringList{code});
}

bool hasFontFor(const QString &code)
{
    for (const Language &language : allLanguages) {
        if (language.code == code && code != u"en") // there is nothing to fall back to from English
            return QFontMetrics(QApplication::font()).inFont(language.ownName.front());
    }
    return true;
}

void useFontFor(const QString &code)
{
    QFont font = QApplication::font();
    QStringList families;
    for (const Language &language : allLanguages) {
        if (language.code == code)
            families = language.hanFonts.toString().split(u',', Qt::SkipEmptyParts);
    }
    // On a Mac, naming a family that is not there makes Qt search all the others' aliases.
    families.removeIf([](const QString &family) { return !QFontDatabase::hasFamily(family); });
    // The desktop's own family stays last. Qt would ignore a change of the later ones alone.
    if (!font.families().isEmpty())
        families.append(font.families().constLast());
    if (families == font.families())
        return;
    font.setFamilies(families);
    QApplication::setFont(font);
}

QString englishNameOf(const QString &code)
{
    return QLocale::languageToString(QLocale(code).language());
}

void useLanguage(const QString &code)
{
    qDeleteAll(
        QCoreApplication::instance()->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    const QString chosen = resolveLanguage(code);
    if (chosen == u"en")
        return;
    installCatalogue(QStringLiteral("tictactoe_") + chosen);
    // Qt's own words, such as Close. windeployqt ships them under the second name.
    if (!installCatalogue(QStringLiteral("qtbase_") + chosen))
        installCatalogue(QStringLiteral("qt_") + chosen);
}
