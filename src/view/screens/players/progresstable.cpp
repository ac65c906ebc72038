#include "view/screens/players/progresstable.h"

#include "view/text/persontext.h"

#include <QMimeData>

using namespace Qt::StringLiterals;

namespace {

// A spreadsheet would take a name such as =1+1, -Eli or 007 for a formula or a number. In plain
// text, the usual guard is an apostrophe.
QString textRow(QStringList cells)
{
    if (!cells.first().front().isLetter())
        cells.first().prepend(u'\'');
    return cells.join(u'\t') + u'\n';
}

// In HTML, a cell can say that it is text: sdnum is for LibreOffice, and the style for Excel.
QString htmlRow(const QStringList &cells)
{
    QString row = uR"(<tr><td sdnum="1033;0;@" style="mso-number-format:'\@'">%1</td>)"_s.arg(
        cells.first().toHtmlEscaped());
    for (const QString &cell : cells.sliced(1))
        row += u"<td>%1</td>"_s.arg(cell.toHtmlEscaped());
    return row + u"</tr>"_s;
}

} // namespace

QStringList ProgressTable::headings()
{
    return {tr("Name"), tr("Games"), tr("Stars"), tr("Rules learnt"), tr("Other lessons passed"),
            tr("Medal")};
}

QStringList ProgressTable::rowOf(const Model &model, const Person &person)
{
    QString medalDate;
    if (const std::optional<Pass> medal = model.progressReader.passOf(person, Lesson::FinalTest))
        medalDate = medal->date.isEmpty() ? tr("Yes") : medal->date; // old versions kept no date
    return {person.isGuest() ? PersonText(model, person).name() : model.roster.nameOf(person),
            QString::number(model.scores.gamesPlayedBy(person)),
            QString::number(model.scores.starsOf(person).size()),
            QString::number(model.progressReader.rungsPassedBy(person)),
            QString::number(model.progressReader.practicePassedBy(person)),
            medalDate};
}

QMimeData *ProgressTable::create(const Model &model)
{
    QString text = textRow(headings());
    QString html = htmlRow(headings());
    const QList<Person> people = model.roster.everyone();
    for (const Person &person : people) {
        const QStringList row = rowOf(model, person);
        text += textRow(row);
        html += htmlRow(row);
    }
    auto *data = new QMimeData;
    data->setText(text);
    data->setHtml(
        uR"(<meta http-equiv="content-type" content="text/html; charset=utf-8"><table>%1</table>)"_s
            .arg(html));
    return data;
}
