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

bool isHarmful(char32_t letter)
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

// An email address is a word with an @ and then a dot, perhaps in brackets. It is kept if the line
// has nothing else.
QString withoutAddress(const QString &line)
{
    static const QRegularExpression address(
        QStringLiteral(R"([<(]?(?<![^\s,;<(])[^\s,;<(@]++@[^\s,;.@]++\.[^\s,;]++[,;]?)"));
    const QString rest = QString(line).remove(address);
    return rest.trimmed().isEmpty() ? line : rest;
}

// Takes off what a list puts around a name: a bullet or a number, an address, a comma and quotes.
QString nameInLine(const QString &line)
{
    static const QRegularExpression bullet(
        QStringLiteral(R"(^[\s>]*([-*•·–]\s|\d+[.)]\s|\d+\t)?)"));
    QString name = withoutAddress(QString(line).remove(bullet)).trimmed();
    while (name.endsWith(u',') || name.endsWith(u';'))
        name = name.chopped(1).trimmed();
    if (name.size() > 1 && name.startsWith(u'"') && name.endsWith(u'"'))
        name = name.sliced(1).chopped(1);
    return cleanName(name);
}

} // namespace

QString cleanName(const QString &typed)
{
    // It is not normalised: that would change some letters of Japanese surnames.
    QString name = without(typed.simplified(), isHarmful).simplified();
    if (foldedName(name).isEmpty())
        name.clear();
    return name;
}

QStringList namesInList(const QString &pasted)
{
    static const QRegularExpression lineEnd(QStringLiteral(R"(\R)"));
    QStringList names;
    const QStringList lines = pasted.split(lineEnd);
    for (const QString &line : lines)
        names.append(nameInLine(line));
    names.removeAll(QString());
    return names;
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
