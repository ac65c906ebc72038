#include "model/players/classlist.h"

#include "model/players/names.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

// The rules:
// 1. A heading such as "Surname" ticks its column. Its row and those above it are not pupils.
// 2. With no such heading, the first columns side by side that look like names are ticked.
// 3. A title is not a pupil, and nor is a row with no name.

namespace {

constexpr int maxRowsAboveHeadings = 5;

QRegularExpression pattern(const QString &text)
{
    return QRegularExpression(text, QRegularExpression::UseUnicodePropertiesOption);
}

// It is made only of these words, so "Pupil's first name" is one and "Parent's name" is not.
bool isNameHeading(const QString &cell)
{
    static const QString word =
        u"(first|last|full|family|given|legal|middle|fore|sur)? ?names?|(pupil|student|child'?)s?|"
        "children|(vor|nach|familien|ruf|schüler)?namen?|schüler(in|innen)?|"
        "(primer |segundo )?apellidos?( [12])?|nombres?( completo)?|alumn[oa]s?|estudiantes?|"
        "pr[eé]nom|nom|(cog)?nome|"
        "(児童|生徒|学生)?(氏名|名前|姓名|名)|なまえ|名字|姓|学生|(학생 ?)?(이름|성명)|학생|성"_s;
    static const QRegularExpression heading =
        pattern(u"^(%1)((\\W|['’]s|and|und|y|del|a|in)*(%1))*(\\W+(a|in))?\\W*$"_s.arg(word));
    return cell.size() <= maxNameLength && foldedName(cell).contains(heading);
}

bool isTitle(const QString &cell)
{
    static const QRegularExpression title = pattern(
        uR"(\b(class|grade|year|klasse|clase|curso|grupo|^list[ae]?)\b|(klassen|namens|schüler)liste|:$|\d ?[組班반]|年级|名簿|名单|명단)"_s);
    return foldedName(cell).contains(title);
}

// False for a number, a class such as 4B, a date, an e-mail address or a sex.
bool looksLikeName(const QString &cell)
{
    static const QRegularExpression notAName = pattern(
        uR"(^\P{L}*$|^\d|\d{4}|@.*\.|^([a-z]|male|female|boy|girl|männlich|weiblich|[男女남여])$)"_s);
    return !foldedName(cell).contains(notAName) && !isTitle(cell);
}

bool isNameColumn(const PastedTable &rows, qsizetype column)
{
    QStringList names;
    for (const QStringList &row : rows) {
        if (looksLikeName(row[column]))
            names.append(row[column]);
    }
    const bool isSameForAll =
        names.size() > 2 && names.count(names.last()) == names.size(); // such as a teacher
    return names.size() * 2 > rows.size() && !isSameForAll;
}

std::optional<qsizetype> findHeadingRow(const PastedTable &rows)
{
    for (qsizetype row = 0; row < rows.size() && row <= maxRowsAboveHeadings; ++row) {
        if (std::any_of(rows[row].begin(), rows[row].end(), isNameHeading))
            return row;
    }
    return std::nullopt;
}

QList<qsizetype> guessColumns(const PastedTable &rows)
{
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < rows.first().size(); ++column) {
        if (isNameColumn(rows, column))
            columns.append(column);
        else if (!columns.isEmpty())
            break;
    }
    if (columns.isEmpty())
        columns.append(0);
    return columns;
}

QList<qsizetype> columnsWithNameHeading(const QStringList &headings)
{
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < headings.size(); ++column) {
        if (isNameHeading(headings[column]))
            columns.append(column);
    }
    return columns;
}

} // namespace

QString ClassList::nameIn(qsizetype row) const
{
    QString name;
    for (const qsizetype column : nameColumns) {
        const QString &part = rows[row][column];
        if (!isEastAsian(name) || !isEastAsian(part))
            name += u' ';
        name += part;
    }
    return name.simplified();
}

ClassList guessClassList(const PastedTable &rows)
{
    ClassList list{rows, {}, {}};
    if (rows.isEmpty())
        return list;

    const std::optional<qsizetype> headingRow = findHeadingRow(rows);
    list.nameColumns = headingRow ? columnsWithNameHeading(rows[*headingRow]) : guessColumns(rows);

    static const QRegularExpression letter(uR"([\p{L}\p{So}])"_s);
    for (qsizetype row = 0; row < rows.size(); ++row) {
        const bool isHeading = headingRow && (row <= *headingRow || rows[row] == rows[*headingRow]);
        const bool isTitleRow = row == 0 && isTitle(list.nameIn(row));
        list.isRowTicked.append(!isHeading && !isTitleRow && list.nameIn(row).contains(letter));
    }
    return list;
}
