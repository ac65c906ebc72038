#include "view/screens/players/classlistmodel.h"

#include "model/players/names.h"
#include "model/textutils.h"
#include "view/style/colors.h"

#include <QGuiApplication>
#include <QPalette>

namespace {

QVariant checkState(bool isTicked)
{
    return isTicked ? Qt::Checked : Qt::Unchecked;
}

} // namespace

ClassListModel::ClassListModel(ClassList list, const Roster &roster)
    : m_list(std::move(list))
    , m_roster(roster)
{
    updateEntries();
    connect(&roster, &Roster::changed, this, &ClassListModel::updateEntries);
}

void ClassListModel::updateEntries()
{
    m_entries.clear();
    QHash<Person, qsizetype> firstRowOf;
    for (qsizetype row = 0; row < m_list.rows.size(); ++row) {
        Entry entry{m_editedNames.value(row, m_list.nameIn(row))};
        const Person person = Person::fromName(entry.name);
        if (!m_list.isRowTicked[row] || entry.name.isEmpty()) {
            entry.problem = None;
        } else if (m_roster.isKnown(person)) {
            entry.problem = IsPlayer;
        } else if (isNameTooLong(entry.name)) {
            entry.problem = IsTooLong;
        } else if (firstRowOf.contains(person)) {
            entry.problem = IsRepeated;
            m_entries[firstRowOf[person]].problem = IsFirstOfTwo;
        } else {
            entry.willBeAdded = true;
            firstRowOf[person] = row;
        }
        m_entries.append(entry);
    }
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

QStringList ClassListModel::namesToAdd() const
{
    QStringList names;
    for (const Entry &entry : m_entries) {
        if (entry.willBeAdded)
            names.append(entry.name);
    }
    return names;
}

qsizetype ClassListModel::problemCount() const
{
    return std::count_if(m_entries.begin(), m_entries.end(), [](const Entry &entry) {
        return entry.problem != None && !entry.willBeAdded;
    });
}

QString ClassListModel::noteOn(Problem problem) const
{
    switch (problem) {
    case IsPlayer:
        return tr("Already a player");
    case IsTooLong:
        return tr("Over %1 letters").arg(maxNameLength);
    case IsFirstOfTwo:
    case IsRepeated:
        return tr("In the list twice");
    case None:
        break;
    }
    return {};
}

int ClassListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : 1 + static_cast<int>(m_list.rows.size());
}

int ClassListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : FirstPastedColumn + static_cast<int>(m_list.rows.first().size());
}

QVariant ClassListModel::topRowData(int column, int role) const
{
    const int pasted = column - FirstPastedColumn;
    if (role == Qt::DisplayRole && column == NameColumn)
        return tr("Will be added as");
    if (role == Qt::CheckStateRole && pasted >= 0)
        return checkState(m_list.nameColumns.contains(pasted));
    if (role == Qt::AccessibleTextRole && pasted >= 0)
        return tr("Column %1, with %2").arg(pasted + 1).arg(m_list.rows.last()[pasted]);
    return {};
}

QVariant ClassListModel::data(const QModelIndex &index, int role) const
{
    const int column = index.column();
    if (index.row() == 0)
        return topRowData(column, role);
    const int row = index.row() - 1;
    const Entry &entry = m_entries.at(row);

    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        if (column == NameColumn)
            return entry.name;
        return column == NoteColumn ? noteOn(entry.problem)
                                    : m_list.rows[row][column - FirstPastedColumn];
    }
    if (role == Qt::ForegroundRole) {
        const Colors colors(QGuiApplication::palette());
        if (column == NoteColumn)
            return readableOn(colors.card, colors.bad);
        return column == NameColumn && entry.willBeAdded ? colors.text : colors.muted;
    }
    if (column != NameColumn)
        return {};
    if (role == Qt::CheckStateRole)
        return checkState(entry.willBeAdded);
    if (role == Qt::AccessibleTextRole)
        return TextUtils::list({entry.name, noteOn(entry.problem)});
    return {};
}

Qt::ItemFlags ClassListModel::flags(const QModelIndex &index) const
{
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    if (index.row() == 0 && index.column() >= FirstPastedColumn)
        flags |= Qt::ItemIsUserCheckable;
    if (index.row() > 0 && index.column() == NameColumn)
        flags |= Qt::ItemIsUserCheckable | Qt::ItemIsEditable;
    return flags;
}

bool ClassListModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const int row = index.row() - 1;
    const bool isTicked = value.toInt() == Qt::Checked;
    if (index.row() == 0) {
        const int pasted = index.column() - FirstPastedColumn;
        m_list.nameColumns.removeAll(pasted);
        if (isTicked)
            m_list.nameColumns.append(pasted);
    } else if (role == Qt::CheckStateRole) {
        m_list.isRowTicked[row] = isTicked;
    } else if (value.toString() != m_entries.at(row).name) {
        m_editedNames[row] = cleanName(value.toString());
        m_list.isRowTicked[row] = true;
    }
    updateEntries();
    return true;
}
