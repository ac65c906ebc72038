#include "model/notation/movelist.h"

#include "model/notation/drawings.h"
#include "model/notation/symbols.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace {

QString digitsIn(QString text)
{
    text.removeIf([](QChar each) { return each < u'0' || each > u'9'; });
    return text;
}

// "519" is three numbers, but in "5 19" the second is nineteen.
QStringList numbersIn(const QString &list)
{
    static const QRegularExpression noDigits(uR"(\D+)"_s);
    QStringList numbers = list.split(noDigits, Qt::SkipEmptyParts);
    if (numbers.size() == 1)
        return numbers.first().split(QString(), Qt::SkipEmptyParts);
    return numbers;
}

// As in "X5 O1 X9".
bool hasMarkBeforeEachMove(const QString &text)
{
    const QString packed = symbolsIn(text);
    const QString digits = digitsIn(packed);
    QString expected;
    for (qsizetype index = 0; index < digits.size(); ++index)
        expected += (index % 2 == 0 ? u"X"_s : u"O"_s) + digits[index];
    return packed == expected;
}

// As a program prints a list: "[4, 0, 8]".
bool isArray(const QString &list)
{
    const QString text = list.trimmed();
    const bool hasBrackets = text.startsWith(u'[') || text.startsWith(u'(');
    const bool isPacked = digitsIn(text).size() > 1 && digitsIn(text).size() == text.size() - 2;
    return hasBrackets && !isPacked && text.count(u'[') + text.count(u'(') == 1;
}

// As in "0 1, 1 1". Cells' numbers would not repeat, or include a zero.
bool areRowsAndColumns(const QString &list)
{
    const QString digits = digitsIn(list);
    const bool isPacked = digits == list.trimmed();
    const bool repeats = QSet<QChar>(digits.begin(), digits.end()).size() < digits.size();
    const bool arePairs = !isPacked && digits.size() % 2 == 0 && hasOnly(digits, u"0123");
    return arePairs && (repeats || digits.contains(u'0'));
}

bool hasPairInBrackets(const QString &list)
{
    static const QRegularExpression pair(uR"([[(] ?[0-3][, ]++[0-3] ?[])])"_s);
    return list.contains(pair);
}

// As in "1. 5 2. 3" or "(1) 5 (2) 3", but not "1.5.9".
bool mayHaveMoveNumbers(const QString &list)
{
    static const QRegularExpression countedFirstMove(uR"(\A\D*+1[.)\]]\s*+\d(\s|,|\z))"_s);
    return list.trimmed().contains(countedFirstMove) && list.trimmed().contains(u' ');
}

// Why the numbers cannot be read as cells, or nullptr if they can.
const char *ambiguityIn(const QString &list)
{
    const QString digits = digitsIn(list);
    if (digits.size() == 9 && hasOnly(digits, u"012"))
        return QT_TRANSLATE_NOOP("Notation",
                                 "These numbers do not say which is X, O or an empty cell.");
    if (areRowsAndColumns(list))
        return QT_TRANSLATE_NOOP("Notation", "These look like rows and columns. Give each move as "
                                             "one number, from 1 to 9.");
    if (hasPairInBrackets(list))
        return QT_TRANSLATE_NOOP("Notation",
                                 "A pair of numbers may be a row and a column, or two moves.");
    if (isArray(list) && !digits.contains(u'0') && !digits.contains(u'9'))
        return QT_TRANSLATE_NOOP("Notation", "These numbers may count the cells from 0 or from 1. "
                                             "If it is from 1, leave out the brackets.");
    if (mayHaveMoveNumbers(list))
        return QT_TRANSLATE_NOOP("Notation",
                                 "These numbers may all be cells, or some may count the moves.");
    return nullptr;
}

} // namespace

bool hasLabelOfMoves(const QString &text)
{
    const QString label = text.section(u':', 0, 0).trimmed();
    return label == u"MOVES" || label == inPlainSymbols(Notation::tr("Moves"));
}

QString moveListIn(const QString &text)
{
    static const QRegularExpression threeEmptyCells(u"[-._]{3}"_s);
    QString list = hasLabelOfMoves(text) ? text.section(u':', 1) : text;
    if (digitsIn(list).isEmpty() || std::ranges::any_of(list.split(u'\n'), isDashes))
        return {};
    if (hasMarkBeforeEachMove(list))
        return digitsIn(list);
    if (hasOnly(list, u"0123456789 \t\n-._|/,;>()[]") && !list.contains(threeEmptyCells))
        return list;
    return {};
}

Notation::ParseResult readMoveList(const QString &list, Numbering numbering)
{
    if (const char *ambiguity = ambiguityIn(list))
        return Notation::refusal(ambiguity);

    const QStringList numbers = numbersIn(list);
    const bool countsFromZero = isArray(list) && numbers.contains(u"0");
    Position position;
    for (const QString &number : numbers) {
        Cell cell = cellNumbered(number.toInt(), numbering);
        if (countsFromZero && number.size() == 1)
            cell = number.toInt() + 1;

        if (!isCell(cell))
            return Notation::refusal(QT_TRANSLATE_NOOP("Notation", "There is no cell %1."), number);
        if (position.board().isOver())
            return Notation::refusal(
                QT_TRANSLATE_NOOP("Notation", "Cell %1 is played after the game is over."), number);
        if (position.board().at(cell))
            return Notation::refusal(QT_TRANSLATE_NOOP("Notation", "Cell %1 is played twice."),
                                     number);
        position.moves.push_back(cell);
    }
    return {position};
}
