#include "model/notation/cells.h"

#include "model/notation/spaces.h"
#include "model/notation/symbols.h"

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace {

// Each row, split into its fields.
using Grid = QList<QStringList>;

constexpr std::array<QStringView, 6> separators{u"||", u"|", u"][", u"] [", u",", u";"};

// " X " and "_X_" give X, and a blank gives a dot. It is empty if the field holds several cells.
QString cellOf(const QString &field)
{
    if (field.contains(u'/') || field.count(u'|') > 1) // rows have been run together
        return {};
    QString symbols = symbolsIn(field);
    if (!hasOnly(symbols, u"_") || symbols.size() > 1)
        symbols.remove(u'_');
    if (symbols.isEmpty())
        return u"."_s;
    return symbols.size() == 1 ? symbols : QString();
}

QString cellsOfFields(const QStringList &fields)
{
    QString cells;
    for (const QString &field : fields)
        cells += cellOf(field);
    // Where blanks are the empty cells, dashes are what is left of a rule.
    const bool hasRule = cells.contains(u'-') && std::ranges::any_of(fields, isBlank);
    return fields.size() == 9 && cells.size() == 9 && !hasRule ? cells : QString();
}

bool hasFrameOnLeft(const Grid &grid)
{
    return std::ranges::all_of(grid, [](const QStringList &row) { return isBlank(row.first()); });
}

// Three spaces or more after the last bar are an empty cell.
bool hasFrameOnRight(const Grid &grid)
{
    return std::ranges::all_of(
        grid, [](const QStringList &row) { return isBlank(row.last()) && row.last().size() < 3; });
}

// It is empty unless the separator gives all three rows the same number of fields.
Grid splitBy(const QString &separator, const QStringList &rows)
{
    Grid grid;
    for (const QString &row : rows)
        grid << row.split(separator);
    const bool isEven = grid[0].size() == grid[1].size() && grid[1].size() == grid[2].size();
    return isEven ? grid : Grid();
}

// Inside a frame, a mark is left of the middle, in it, or right of it: " X   O " gives "X.O".
QString rowInsideFrame(const QString &inside)
{
    const qsizetype middle = inside.size() / 2;
    const QStringList fields{inside.left(middle), inside.mid(middle, 1), inside.mid(middle + 1)};
    return cellOf(fields[0]) + cellOf(fields[1]) + cellOf(fields[2]);
}

// Two bars with nothing outside them are a frame, or enclose the middle column. If that is
// ambiguous, the marks must be in the middle, where both readings agree.
QString cellsBetweenTwoBars(const Grid &grid)
{
    constexpr qsizetype widthOfFrame = 7; // inside "| X O X |"; no single cell is so wide
    const qsizetype width = grid[0][1].size();
    if (width % 2 == 0 || width > widthOfFrame)
        return {};

    bool isFrame = width == widthOfFrame;
    bool isAllInMiddle = true;
    QString cells;
    for (const QStringList &fields : grid) {
        const QString &inside = fields[1];
        if (inside.size() != width || !hasOnlyMarksAndSpaces(inside))
            return {};
        const QString row = rowInsideFrame(inside);
        isFrame = isFrame || symbolsIn(inside).size() > 1;
        isAllInMiddle = isAllInMiddle && row.startsWith(u'.') && row.endsWith(u'.');
        cells += row;
    }
    return cells.size() == 9 && (isFrame || isAllInMiddle) ? cells : QString();
}

// "X | O | X" has three fields. A frame adds a blank one on its side: "| X | O | X |" has five.
QString cellsOfGrid(Grid grid)
{
    const bool isFramedOnLeft = hasFrameOnLeft(grid);
    const bool isFramedOnRight = hasFrameOnRight(grid);
    // As in "   | X | O | X ", where the blank is as wide as a cell.
    const bool hasFourthColumn = isFramedOnLeft && !isFramedOnRight && grid[0][0].size() >= 3;
    QStringList fields;
    for (QStringList &row : grid) {
        const bool losesFrame = row.size() > 3 && !hasFourthColumn;
        if (losesFrame && isFramedOnLeft)
            row.removeFirst();
        if (losesFrame && isFramedOnRight)
            row.removeLast();
        fields << row;
    }
    return cellsOfFields(fields);
}

QString cellsSeparatedBy(const QString &separator, const QStringList &rows)
{
    const Grid grid = splitBy(separator, rows);
    if (grid.isEmpty())
        return {};
    const bool hasTwoBars = separator == u"|" && grid[0].size() == 3;
    if (hasTwoBars && hasFrameOnLeft(grid) && hasFrameOnRight(grid))
        return mayBeSqueezed(rows) && grid[0][1].size() > 1 ? QString() : cellsBetweenTwoBars(grid);
    return cellsOfGrid(grid);
}

// Where every cell has a symbol, the separators do not matter.
QString visibleCells(const QStringList &rows)
{
    const auto hasThree = [](const QString &row) { return symbolsIn(row).size() == 3; };
    return std::ranges::all_of(rows, hasThree) ? symbolsIn(rows.join(u' ')) : QString();
}

QStringList rowsBetweenSlashes(const QString &line)
{
    const QStringList rows = line.split(line.count(u" / ") == 2 ? u" / "_s : u"/"_s);
    // A space at either end of the line may be an empty cell, or may have been added.
    return line == line.trimmed() ? withDotsForSpaces(rows) : rows;
}

// As in "X O . . X . . . O" or "XO. .X. ..O", but not a drawing whose lines were joined.
bool hasNineEvenlySpacedSymbols(const QString &line)
{
    const QString symbols = symbolsIn(line);
    if (symbols.size() != 9)
        return false;
    const QStringList cells = symbols.split(QString(), Qt::SkipEmptyParts);
    const QStringList rows{symbols.mid(0, 3), symbols.mid(3, 3), symbols.mid(6, 3)};
    const QString plain = line.simplified();
    const std::array gaps{u""_s, u" "_s, u","_s, u", "_s, u"|"_s, u" | "_s, u"/"_s};
    return std::ranges::any_of(gaps, [&](const QString &gap) {
        return plain == cells.join(gap) || plain == rows.join(gap);
    });
}

} // namespace

QString cellsOfRows(const QStringList &rows)
{
    if (rows.size() != 3)
        return {};
    QString cells = visibleCells(rows);
    for (const QStringView separator : separators) {
        if (cells.isEmpty())
            cells = cellsSeparatedBy(separator.toString(), rows);
    }
    return cells;
}

QString cellsOfOneLine(const QString &line)
{
    if (line.count(u'/') == 2)
        return cellsOfRows(rowsBetweenSlashes(line));
    if (hasNineEvenlySpacedSymbols(line))
        return symbolsIn(line);
    return cellsOfFields(line.split(u','));
}
