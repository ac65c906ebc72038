#include "model/notation/spaces.h"

#include "model/notation/symbols.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace {

// Cells are separated by tabs, or packed as in "X O", or spaced out as in "X   O". Empty if the
// line is not such a row.
QString dottedRow(const QString &line)
{
    QStringList cells;
    if (line.contains(u'\t'))
        cells = line.split(u'\t');
    else if (line.size() == 3)
        cells = {line[0], line[1], line[2]};
    else if (line.size() == 5 || line.size() == 6)
        cells = {line[0], line[2], line[4]};

    QString row;
    for (const QString &cell : std::as_const(cells))
        row += isBlank(cell) ? u"."_s : cell.trimmed();
    const bool hasEveryMark = row.size() - row.count(u'.') == symbolsIn(line).size();
    return row.size() == 3 && hasEveryMark ? row : QString();
}

bool areRagged(const QStringList &lines)
{
    if (lines.filter(u"\t"_s).size() == 3)
        return false;
    return lines[0].size() != lines[1].size() || lines[1].size() != lines[2].size();
}

// "  X O" may be a row with an empty first cell, or a packed row that was indented.
bool mayBeIndented(const QStringList &lines)
{
    return std::ranges::all_of(
        lines, [](const QString &line) { return line.size() > 3 && line.front().isSpace(); });
}

// "X O" may be a packed row, or what is left of "X O  " or of "  X O".
bool mayBeTrimmed(const QStringList &lines)
{
    if (lines[0].size() > 3)
        return false;
    const auto startsWithMark = [](const QString &line) { return !line.front().isSpace(); };
    const auto endsWithMark = [](const QString &line) { return !line.back().isSpace(); };
    return std::ranges::all_of(lines, startsWithMark) || std::ranges::all_of(lines, endsWithMark);
}

// With a mark in each of its three columns, a board can have lost none of them.
bool usesEveryColumn(const QStringList &rows)
{
    const auto isUsed = [&rows](int column) {
        return rows[0][column] != u'.' || rows[1][column] != u'.' || rows[2][column] != u'.';
    };
    return isUsed(0) && isUsed(1) && isUsed(2);
}

// Returns the lines unchanged if they are ambiguous.
QStringList withDots(const QStringList &lines)
{
    if (lines.size() != 3 || areRagged(lines) || isBlank(lines.join(u' ')))
        return lines;
    const QStringList rows{dottedRow(lines[0]), dottedRow(lines[1]), dottedRow(lines[2])};
    if (rows.contains(QString()))
        return lines;
    const bool mayHaveChanged = mayBeIndented(lines) || mayBeTrimmed(lines) || mayBeSqueezed(lines);
    return mayHaveChanged && !usesEveryColumn(rows) ? lines : rows;
}

} // namespace

bool hasOnlyMarksAndSpaces(const QString &text)
{
    return hasOnly(text, u"XO0 \t\n");
}

bool mayBeSqueezed(const QStringList &lines)
{
    return lines.filter(u"  "_s).isEmpty() && lines.filter(u"\t"_s).isEmpty();
}

QStringList withDotsForSpaces(const QStringList &lines)
{
    QStringList done;
    QStringList run;
    for (const QString &line : lines) {
        if (!line.isEmpty() && hasOnlyMarksAndSpaces(line)) {
            run << line;
        } else {
            done << withDots(run) << line;
            run.clear();
        }
    }
    return done + withDots(run);
}
