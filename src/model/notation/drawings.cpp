#include "model/notation/drawings.h"

#include "model/notation/symbols.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace {

// One or two digits are what someone typed in answer to a prompt.
bool isDrawingLine(const QString &line)
{
    if (isBlank(line) || isRule(line))
        return true;
    if (!firstInvalidToken(line).isEmpty()) // such a row is kept, so that its board is refused
        return !unknownEmptyCellIn(line).isEmpty();
    return holdsMark(line) || line.contains(u'|') || line.contains(u"][") || line.count(u',') >= 2
           || symbolsIn(line).size() >= 3;
}

// A word such as X../.O./... is a board wherever it appears, even with a typo in it.
QStringList packedBoardsIn(const QString &line)
{
    static const QRegularExpression wordBreak(uR"([\s'(),:;=])"_s);
    static const QRegularExpression endOfSentence(uR"((/.../...)[.?!].*)"_s);
    QStringList words = line.split(wordBreak, Qt::SkipEmptyParts);
    words.replaceInStrings(endOfSentence, uR"(\1)"_s);
    words.removeIf([](const QString &word) {
        const qsizetype others = std::ranges::count_if(
            word, [](QChar each) { return !isCellSymbol(each) && each != u'/'; });
        return word.size() < 8 || others > 1 || !holdsMark(word);
    });
    return words;
}

// Such a row is kept so that it is rejected. Otherwise an earlier board would be read as the last.
bool hasRowAmongWords(const QString &line)
{
    static const QRegularExpression markBetweenBars(uR"((^|\|) *+[XO] *+(\||$))"_s);
    static const QRegularExpression inQuotes(
        uR"('.?',.{0,12}'.?',|('|: )[XO ]{9}('|$))"_s); // a list's values, or nine cells
    static const QRegularExpression threeCells(
        uR"((^|\W)(([XO._*#-],? ?){2}[XO._*#-]|[XO\d] [XO\d] [XO\d])($|[^\w.]))"_s);
    if (line.count(u'|') >= 2 && line.contains(markBetweenBars))
        return true;
    QString rows;
    for (const QRegularExpressionMatch &match : threeCells.globalMatch(line))
        rows += match.captured();
    for (const QRegularExpressionMatch &match : inQuotes.globalMatch(line))
        rows += match.captured();
    return holdsMark(rows);
}

// Next to dashes, a blank line three cells wide may be an empty row, and the dashes a rule.
bool mayBeRowBeside(const QString &neighbour, const QString &blank)
{
    const qsizetype indent = neighbour.indexOf(neighbour.trimmed());
    return isDashes(neighbour) && !isRule(neighbour) && blank.size() >= indent + 3;
}

bool isGap(const QStringList &lines, qsizetype index)
{
    const QString &line = lines[index];
    return isBlank(line) && !mayBeRowBeside(lines.value(index - 1), line)
           && !mayBeRowBeside(lines.value(index + 1), line);
}

// If every line stands alone, the gaps are only double spacing.
QList<Drawing> splitAtGaps(const QStringList &lines)
{
    QList<Drawing> paragraphs(1);
    Drawing whole;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString &line = lines[index];
        if (isGap(lines, index)) {
            paragraphs.append(Drawing());
        } else {
            paragraphs.last() << line;
            whole << line;
        }
    }
    paragraphs.removeAll(Drawing());
    if (paragraphs.size() > 1 && paragraphs.size() == whole.size())
        return {whole};
    return paragraphs;
}

bool isLoneMark(const QString &line)
{
    return line.trimmed() == u"X" || line.trimmed() == u"O";
}

// As under "Do you want to be X or O?"
void removeAnswers(QStringList &lines)
{
    for (qsizetype index = 1; index < lines.size(); ++index) {
        const QString above = lines[index - 1].trimmed();
        if (isLoneMark(lines[index]) && (above.endsWith(u'?') || above.endsWith(u':')))
            lines[index].clear();
    }
}

// A mark alone under a packed board says whose turn it is.
void removeTurnLetter(QStringList &lines)
{
    qsizetype last = lines.size() - 1;
    while (last > 0 && isBlank(lines[last]))
        --last;
    const QString above = lines.value(last - 1);
    const bool isUnderBoard = hasOnly(above, u"XO.-_/ ") && !isBlank(above)
                              && (last >= 3 || symbolsIn(above).size() == 9);
    if (isUnderBoard && isLoneMark(lines[last]))
        lines[last].clear();
}

} // namespace

QList<Drawing> drawingsIn(QStringList lines)
{
    removeAnswers(lines);
    removeTurnLetter(lines);
    QList<Drawing> drawings;
    QStringList drawn; // the lines since the last words
    for (const QString &line : std::as_const(lines)) {
        const QStringList packedBoards = packedBoardsIn(line);
        if (packedBoards.isEmpty() && isDrawingLine(line)) {
            drawn << line;
            continue;
        }
        drawings << splitAtGaps(drawn);
        drawn.clear();
        for (const QString &board : packedBoards)
            drawings << Drawing{board};
        if (packedBoards.isEmpty() && hasRowAmongWords(line))
            drawings << Drawing{line};
    }
    return drawings + splitAtGaps(drawn);
}

QString firstInvalidToken(const QString &line)
{
    static const QRegularExpression label(uR"(\b[ABC]\b:?|^\s*+\d:)"_s); // of a row or a column
    static const QRegularExpression wordOrSign(uR"(\pL++|[^-\d._*\s|/,;(){}'[\]])"_s);
    if (isRule(line))
        return {};
    const QString unlabelled = QString(line).remove(label);
    for (const QRegularExpressionMatch &match : wordOrSign.globalMatch(unlabelled)) {
        if (!hasOnly(match.captured(), u"XO"))
            return match.captured();
    }
    return {};
}

QString unknownEmptyCellIn(const QString &line)
{
    std::u32string cells = symbolsIn(line).toStdU32String(); // an emoji takes two QChars
    if (cells.size() == 4 && QStringView(u"0123ABC").contains(symbolsIn(line).at(0)))
        cells.erase(0, 1); // the row's label
    if (cells.size() != 3 && !(cells.size() == 9 && holdsMark(line)))
        return {};
    std::erase(cells, U'X');
    std::erase(cells, U'O');
    if (cells.empty() || cells != std::u32string(cells.size(), cells.front()))
        return {};
    return QString::fromStdU32String(cells.substr(0, 1));
}

bool isRule(const QString &line)
{
    if (!hasOnly(line, u"-+=_*~:| \t"))
        return false;
    // Where lines were wrapped anew, a piece of a row may have joined the rule.
    const QString plain = line.simplified();
    if (plain.contains(u"| |") || plain.contains(u"+ |") || plain.contains(u"| +"))
        return false;
    // Underscores between bars may be a row of underlined cells.
    if (line.contains(u'|') && hasOnly(line, u"_| \t"))
        return false;
    return symbolsIn(line).size() > 3 || line.contains(u'+') || line.contains(u'=');
}

bool isDashes(const QString &line)
{
    return hasOnly(line, u"-_| \t") && !symbolsIn(line).isEmpty();
}
