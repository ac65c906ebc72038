#include "model/notation/rows.h"

#include "model/notation/symbols.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace {

bool isPadding(const QString &line)
{
    return symbolsIn(line).isEmpty();
}

bool isLabelSequence(const QString &symbols)
{
    return QStringList{u"123"_s, u"321"_s, u"012"_s, u"210"_s, u"ABC"_s, u"CBA"_s}.contains(
        symbols);
}

// True if the other lines are enough for a board, or use another symbol for empty cells.
bool areAllDashesRules(const Drawing &drawing)
{
    QStringList others;
    QStringList dashes;
    for (qsizetype index = 0; index < drawing.size(); ++index) {
        if (!isDashes(drawing[index]))
            others << drawing[index];
        else if (isDashes(drawing.value(index - 1)))
            return false; // no rule is drawn twice
        else
            dashes << symbolsIn(drawing[index]).left(1);
    }
    dashes.removeDuplicates();
    const QString cells = symbolsIn(others.join(u' '));
    if (dashes.size() != 1 || cells.contains(dashes[0]))
        return false;
    return others.size() >= 3 || !hasOnly(cells, u"XO0");
}

// If empty cells are dashes too, only a line's position shows whether it is a rule. Six lines may
// be two boards, and so may seven with dashes in the middle.
QList<qsizetype> ruleIndexes(const Drawing &drawing)
{
    QList<qsizetype> dashes;
    for (qsizetype index = 0; index < drawing.size(); ++index) {
        if (isDashes(drawing[index]))
            dashes << index;
    }
    if (areAllDashesRules(drawing))
        return dashes;
    if (drawing.size() == 5 && dashes.contains(1) && dashes.contains(3))
        return {1, 3};
    if (drawing.size() == 5 && dashes.contains(0) && dashes.contains(4))
        return {0, 4};
    const bool hasEverySecond =
        dashes.contains(0) && dashes.contains(2) && dashes.contains(4) && dashes.contains(6);
    if (drawing.size() == 7 && hasEverySecond && !dashes.contains(3))
        return {0, 2, 4, 6};
    return {};
}

// The groups of lines between the rules. Dashes count only if there is no clearer rule.
QList<QStringList> bandsOf(const Drawing &drawing)
{
    const bool hasPlainRule = std::ranges::any_of(drawing, isRule);
    const QList<qsizetype> rules = hasPlainRule ? QList<qsizetype>() : ruleIndexes(drawing);
    QList<QStringList> bands(1);
    for (qsizetype index = 0; index < drawing.size(); ++index) {
        if (isRule(drawing[index]) || rules.contains(index))
            bands.append(QStringList());
        else
            bands.last() << drawing[index];
    }
    bands.removeAll(QStringList());
    return bands;
}

// A tall cell has up to two lines of padding, which look just like a row that is empty.
QStringList withoutPadding(const QStringList &band)
{
    QStringList rows = band;
    rows.removeIf(isPadding);
    if (band.size() > 3)
        return band;
    return rows.isEmpty() ? band.mid(0, 1) : rows;
}

// Each row is underlined, and has padding above it.
bool isTallAndUnderlined(const QStringList &lines)
{
    return lines.size() == 6 && isPadding(lines[0]) && isPadding(lines[2]) && isPadding(lines[4])
           && lines[1].contains(u'_') && lines[3].contains(u'_');
}

// Empty if the lines are not laid out as one board.
QStringList threeRowsOf(const Drawing &drawing)
{
    const QList<QStringList> bands = bandsOf(drawing);
    const bool isMarkdown =
        bands.size() == 2 && bands[0].size() == 1 && drawing[1].trimmed().startsWith(u'|');
    QStringList rows;
    if (isTallAndUnderlined(drawing))
        rows = {drawing[1], drawing[3], drawing[5]};
    else if (bands.size() == 1)
        rows = bands[0];
    else if (isMarkdown && isPadding(bands[0][0]) && bands[1].size() == 3)
        rows = bands[1];
    else if (isMarkdown)
        rows = bands[0] + bands[1];
    else if (bands.size() == 3)
        rows = withoutPadding(bands[0]) + withoutPadding(bands[1]) + withoutPadding(bands[2]);
    return rows.size() == 3 ? rows : QStringList();
}

// A line with no bar, above or below lines that have them, is a border too: " _ _ _".
Drawing withoutBorders(Drawing drawing)
{
    const bool hasBars = std::ranges::any_of(
        drawing, [](const QString &line) { return line.contains(u'|') && !isDashes(line); });
    const auto isBorder = [hasBars](const QString &line) {
        return isRule(line) || (hasBars && hasOnly(line, u"-_ "));
    };
    while (!drawing.isEmpty() && isBorder(drawing.first()))
        drawing.removeFirst();
    while (!drawing.isEmpty() && isBorder(drawing.last()))
        drawing.removeLast();
    return drawing;
}

// The columns' numbers may stand above the rows or below them.
Drawing withoutHeader(Drawing drawing)
{
    if (drawing.size() > 3 && isLabelSequence(symbolsIn(drawing.first())))
        drawing.removeFirst();
    if (drawing.size() > 3 && isLabelSequence(symbolsIn(drawing.last())))
        drawing.removeLast();
    return withoutBorders(drawing);
}

// "1 2 3" may be a header or the top row. If the drawing can be read in both ways, it is not read.
QStringList labelledRowsOf(const Drawing &drawing)
{
    QStringList lines = withoutBorders(drawing);
    QStringList whole = threeRowsOf(lines);
    QStringList headless = threeRowsOf(withoutHeader(lines));
    if (!whole.isEmpty() && (headless.isEmpty() || headless == whole))
        return whole;
    if (whole.isEmpty() && !headless.isEmpty())
        return headless;
    if (lines.size() == 3 && areAllDashesRules(lines))
        lines.removeIf(isDashes);
    lines.removeIf(isRule);
    return lines;
}

QStringList withoutLabels(QStringList rows)
{
    static const QRegularExpression label(uR"(^[\s|]*+.[:)]?)"_s);
    QString labels;
    for (const QString &row : std::as_const(rows))
        labels += isPadding(row) ? QChar(u' ') : symbolsIn(row).at(0);
    if (rows.size() == 3 && isLabelSequence(labels))
        rows.replaceInStrings(label, {});
    return rows;
}

} // namespace

QStringList rowsOf(const Drawing &drawing)
{
    return withoutLabels(labelledRowsOf(drawing));
}
