#include "model/notation/arrays.h"

#include "model/notation/symbols.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace {

// Where a list of cells stands in the text. Once its rows are joined, it is a whole array.
struct Array
{
    qsizetype start = 0;
    qsizetype end = 0;
    QStringList rows;
};

// Removes only comments after a value or a bracket. Elsewhere, they may be part of a drawing.
QString withoutComments(QString code)
{
    static const QRegularExpression comment(uR"(([][{},'.])\h++((//|#).*|/\*[^*\n]*+\*/))"_s);
    return code.replace(comment, uR"(\1)"_s);
}

// Values are separated by commas, or else by spaces, as NumPy prints them.
QStringList valuesIn(const QString &list)
{
    static const QRegularExpression value(uR"('[^']*+'|\S++)"_s);
    QStringList values;
    if (list.contains(u',')) {
        values = list.split(u',');
        if (values.size() % 3 == 1 && isBlank(values.last())) // a comma may follow the last one
            values.removeLast();
    } else {
        for (const QRegularExpressionMatch &match : value.globalMatch(list))
            values << match.captured();
    }
    return values;
}

// A value is one cell, or a string that holds a row:  'X' gives X,  '' gives .  and  'X O' gives
// X.O
QString cellsOfValue(const QString &value)
{
    QString cells = value.trimmed();
    cells.remove(u'\'');
    if (cells.size() != 3 && isBlank(cells))
        return u"."_s;
    if (cells.size() != 3 && cells.size() != 1)
        return u"?"_s;
    return cells.replace(u' ', u'.');
}

// It is empty if the list holds anything but cells.
QString cellsOfList(const QString &list)
{
    const QStringList values = valuesIn(list);
    QString cells;
    for (const QString &value : values)
        cells += cellsOfValue(value);
    if (values.size() < 3 || !std::ranges::all_of(cells, isCellSymbol))
        return {};
    return cells;
}

// Two rows of one array have a comma between them, or no empty line. Dashes are allowed too.
bool joinsRows(const QString &between)
{
    return hasOnly(between, u" \t\n,;-") && (between.contains(u',') || !between.contains(u"\n\n"));
}

QList<Array> arraysIn(const QString &text)
{
    static const QRegularExpression innermostBrackets(uR"([[({]([^][(){}]*+)[])}])"_s);
    QList<Array> arrays;
    for (const QRegularExpressionMatch &match : innermostBrackets.globalMatch(text)) {
        const QString cells = cellsOfList(match.captured(1));
        if (cells.isEmpty())
            continue;
        const qsizetype start = match.capturedStart();
        const bool isNextRow =
            !arrays.isEmpty() && cells.size() < 9
            && joinsRows(text.sliced(arrays.last().end, start - arrays.last().end));
        if (!isNextRow)
            arrays.append({start, start, {}});
        arrays.last().rows << cells;
        arrays.last().end = match.capturedEnd();
    }
    return arrays;
}

} // namespace

QString withArraysPacked(const QString &commented)
{
    const QString text = withoutComments(commented);
    const QList<Array> arrays = arraysIn(text);
    QString packed;
    qsizetype done = 0;
    for (const Array &array : arrays) {
        const QString board = array.rows.join(u'/');
        if (board.size() < 9) // too little for a board, such as a list of three free cells
            continue;
        packed += text.sliced(done, array.start - done) + u"\n\n%1\n\n"_s.arg(board);
        done = array.end;
    }
    return packed + text.sliced(done);
}
