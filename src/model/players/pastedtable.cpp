#include "model/players/pastedtable.h"

#include "model/players/names.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace {

// In a mail's To line, each <address> ends a name.
QString withMailLineSplit(QString text)
{
    static const QRegularExpression address(uR"(<[^\s<>@]++@[^\s<>]++>[,;]?)"_s);
    static const QRegularExpression fieldName(uR"(^\s*[\p{L} ]{1,8}[:：])"_s);
    if (!text.contains(address) || text.contains(u'\t'))
        return text;
    return text.remove(fieldName).replace(address, u"\n"_s);
}

// The characters that separate cells. Empty if each line is one cell.
QString delimitersIn(const QString &text, bool isOneLine)
{
    static const QRegularExpression tabBetweenCells(uR"(\S *+\t[ \t]*+\S)"_s);
    // One comma and a space, as in "Adler, Tomas", is part of a name.
    static const QRegularExpression commaBetweenCells(uR"(,\S|, *+["\d]|,[^,\n]*+, *+\S)"_s);
    if (text.contains(tabBetweenCells))
        return u"\t"_s;
    if (text.contains(u';'))
        return u";"_s;
    if (isOneLine)
        return text.count(u',') == 1 ? u"、，"_s : u",、，"_s;
    return text.contains(commaBetweenCells) ? u","_s : QString();
}

QString cleanCell(QString cell)
{
    static const QRegularExpression bulletOrNumber(
        uR"(^[> ]*+([-–—*•·●○◦■□▪・①-⑳\p{Co}]|[(（]?\d++ ?[-–.:)）．、]|\d++ )? ?(?=\p{L}))"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression addressAfterName(
        uR"( [<(]?[^\s@]++@[\w-]++(\.[\w-]++)+[>)]?[,;]?$)"_s);
    static const QRegularExpression punctuationAtEnd(uR"([,;、，]$)"_s);
    cell = cleanName(cell);
    return cell.remove(bulletOrNumber).remove(addressAfterName).remove(punctuationAtEnd).trimmed();
}

// A cell in quotes may hold separators and line ends. Inside it, "" is one quote.
std::optional<PastedTable> splitRows(const QString &text, const QString &delimiters)
{
    const QRegularExpression cellAndEnd(
        uR"re((?: *+"(?<quoted>(?:[^"]++|"")*+)" *+|(?<plain>[^%1\n]*+))(?<end>[%1\n]))re"_s.arg(
            delimiters));
    PastedTable rows;
    QStringList row;
    for (const QRegularExpressionMatch &match : cellAndEnd.globalMatch(text + u'\n')) {
        const QString quoted = match.captured(u"quoted").replace(u"\"\""_s, u"\""_s);
        row.append(cleanCell(quoted + match.captured(u"plain")));
        if (match.captured(u"end") != u'\n')
            continue;
        if (!row.join(QString()).isEmpty())
            rows.append(row);
        if (rows.size() > maxPastedRows)
            return std::nullopt;
        row.clear();
    }
    return rows;
}

} // namespace

std::optional<PastedTable> splitIntoTable(QString text)
{
    if (text.size() > maxPastedLength)
        return std::nullopt;
    static const QRegularExpression lineEnd(uR"(\R)"_s);
    // A word processor puts a tab after each bullet, which may be a private character of its font.
    static const QRegularExpression bulletAndTab(uR"((?m)^[•·●○◦■▪\p{Co}]\t)"_s);
    text.remove(QChar::ByteOrderMark).replace(lineEnd, u"\n"_s).remove(bulletAndTab);
    text = withMailLineSplit(text);
    const bool isOneLine = !text.trimmed().contains(u'\n');
    std::optional<PastedTable> rows = splitRows(text, delimitersIn(text, isOneLine));
    if (!rows)
        return std::nullopt;

    // Names on one line become one column.
    if (rows->size() == 1) {
        const QStringList cells = rows->takeFirst();
        for (const QString &cell : cells) {
            if (!cell.isEmpty())
                rows->append({cell});
        }
    }

    qsizetype columns = 0;
    for (QStringList &row : *rows) {
        while (row.constLast().isEmpty())
            row.removeLast();
        columns = std::max(columns, row.size());
    }
    if (rows->size() > maxPastedRows || columns > maxPastedColumns)
        return std::nullopt;
    for (QStringList &row : *rows)
        row.resize(columns);
    return rows;
}
