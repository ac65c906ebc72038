#include "view/screens/players/playerlistmodel.h"

#include "model/players/names.h"
#include "model/textutils.h"
#include "view/text/persontext.h"

#include <QBitArray>

namespace {

QList<Lesson> ruleLessons()
{
    QList<Lesson> lessons;
    for (const Rung rung : allRungs)
        lessons.append(lessonFor(rung));
    return lessons;
}

} // namespace

PlayerListModel::PlayerListModel(const Model &model)
    : m_model(model)
    , m_people(model.roster.everyone())
{
    connect(&model.roster, &Roster::changed, this, &PlayerListModel::reload);
    connect(&model.scores, &Scores::changed, this, &PlayerListModel::updateAllRows);
    connect(&model.progressReader, &ProgressReader::changed, this, &PlayerListModel::updateAllRows);
}

void PlayerListModel::setSearch(const QString &typed)
{
    m_search = typed;
    reload();
}

void PlayerListModel::reload()
{
    beginResetModel();
    m_people = m_model.roster.everyone();
    if (!m_search.isEmpty()) {
        m_people.removeIf([this](const Person &person) {
            return !matchesSearch(PersonText(m_model, person).name(), m_search);
        });
    }
    endResetModel();
}

void PlayerListModel::updateAllRows()
{
    if (!m_people.isEmpty())
        emit dataChanged(index(0), index(rowCount() - 1));
}

int PlayerListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_people.size());
}

QVariant PlayerListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Person &person = m_people.at(index.row());
    const PersonText text(m_model, person);
    switch (role) {
    case Qt::DisplayRole:
        return text.name();
    case Qt::AccessibleTextRole:
        return TextUtils::paragraph({TextUtils::asSentences(text.name()), text.earnings()});
    case Qt::ToolTipRole: // a tool tip would take a name such as <b> for markup
        return QStringLiteral("<b>%1</b><br>%2").arg(text.name().toHtmlEscaped(), text.earnings());
    case NameRole:
        return m_model.roster.nameOf(person);
    case GuestCaptionRole: {
        const PlayerRecord guest = m_model.roster.newestRecordOf(person);
        return QStringList{PersonText::guestLabel(guest), PersonText::guestDate(guest)};
    }
    case PassedRulesRole:
        return passedBy(person, ruleLessons());
    case PassedPracticeRole:
        return passedBy(person, {practiceLessons.begin(), practiceLessons.end()});
    case StarsRole:
        return starsOf(person);
    case MedalRole:
        return m_model.progressReader.hasPassed(person, Lesson::FinalTest);
    default:
        return {};
    }
}

QBitArray PlayerListModel::passedBy(const Person &person, const QList<Lesson> &lessons) const
{
    QBitArray bits(lessons.size());
    for (qsizetype index = 0; index < lessons.size(); ++index)
        bits[index] = m_model.progressReader.hasPassed(person, lessons[index]);
    return bits;
}

QBitArray PlayerListModel::starsOf(const Person &person) const
{
    const Stars stars = m_model.scores.starsOf(person);
    QBitArray bits(allLevels.size());
    for (qsizetype level = 0; level < bits.size(); ++level)
        bits[level] = stars.contains(allLevels.at(level));
    return bits;
}
