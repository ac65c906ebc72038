#include "model/players/names.h"

#include <QList>
#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace {

// Converting to UTF-32 also turns a lone surrogate into U+FFFD, which can then be removed.
QString without(const QString &text, bool (*isUnwanted)(char32_t letter))
{
    QList<uint> letters = text.toUcs4();
    letters.removeIf(isUnwanted);
    return QString::fromStdU32String({letters.cbegin(), letters.cend()});
}

bool isDisallowedInName(char32_t letter)
{
    const bool isBidiControl =
        (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
    return isBidiControl || letter == QChar::ReplacementCharacter || QChar::isNonCharacter(letter)
           || QChar::category(letter) == QChar::Other_Control;
}

// Some of these shape their neighbours, as in Persian or an emoji, so a name keeps them.
bool isInvisible(char32_t letter)
{
    const bool isVariationSelector =
        (letter >= 0xfe00 && letter <= 0xfe0f) || (letter >= 0xe0100 && letter <= 0xe01ef);
    const bool isFiller = letter == 0x034f || letter == 0x115f || letter == 0x1160
                          || letter == 0x2800 || letter == 0x3164 || letter == 0xffa0;
    return isVariationSelector || isFiller || QChar::category(letter) == QChar::Other_Format;
}

// Decomposing a letter separates its accent. A few letters have a stroke that does not separate.
QStringList wordsForSearch(const QString &text)
{
    static const QRegularExpression accent(QStringLiteral(R"(\p{Mn})"));
    static const QRegularExpression betweenWords(QStringLiteral(R"([\s\p{P}]+)"));
    QString plain = foldedName(text).normalized(QString::NormalizationForm_D).remove(accent);
    plain.replace(u'ø', u'o').replace(u'ł', u'l').replace(u'đ', u'd').replace(u'ı', u'i');
    return plain.split(betweenWords, Qt::SkipEmptyParts);
}

} // namespace

QString cleanName(const QString &typed)
{
    // It is not normalised: that would change some letters of Japanese surnames.
    QString name = without(typed.simplified(), isDisallowedInName).simplified();
    if (foldedName(name).isEmpty())
        name.clear();
    return name;
}

bool isNameTooLong(const QString &name)
{
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, name);
    int letters = 0;
    while (finder.toNextBoundary() != -1)
        ++letters;
    return letters > maxNameLength || name.size() > maxStoredNameLength;
}

QString foldedName(const QString &name)
{
    QString folded = without(name, isInvisible).normalized(QString::NormalizationForm_KC);
    folded = folded.toCaseFolded();
    folded.replace(u'ß', QStringLiteral("ss")); // Qt folds only one letter into one
    return folded.normalized(QString::NormalizationForm_KC).simplified();
}

// Pads each number with zeros. QCollator's numeric mode is missing on some systems.
QString sortableName(const QString &name)
{
    constexpr int digitsOfANumber = 12;
    QString sortable;
    QString number;
    for (const QChar letter : name + u' ') {
        if (letter.isDigit()) {
            number += letter;
            continue;
        }
        if (!number.isEmpty())
            sortable += std::exchange(number, {}).rightJustified(digitsOfANumber, u'0');
        sortable += letter;
    }
    return sortable;
}

QString firstLetterOf(const QString &name)
{
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, name);
    qsizetype start = 0;
    while (finder.toNextBoundary() != -1) {
        const QString letter = name.sliced(start, finder.position() - start);
        if (!foldedName(letter).isEmpty())
            return letter.toUpper();
        start = finder.position();
    }
    return {};
}

bool isEastAsian(const QString &name)
{
    static const QRegularExpression letter(
        QStringLiteral(R"([\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}])"));
    return name.contains(letter);
}

bool matchesSearch(const QString &name, const QString &typed)
{
    const QStringList words = wordsForSearch(name);
    const QString wordStarts = u' ' + words.join(u' ');
    const QString withoutSpaces = words.join(QString());
    const QStringList typedWords = wordsForSearch(typed);
    const auto isFound = [&](const QString &word) {
        return isEastAsian(word) ? withoutSpaces.contains(word) : wordStarts.contains(u' ' + word);
    };
    return std::all_of(typedWords.begin(), typedWords.end(), isFound);
}
