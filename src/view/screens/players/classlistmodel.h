#pragma once

#include "model/players/classlist.h"
#include "model/players/roster.h"

#include <QAbstractTableModel>

// A pasted list, for the teacher to check. The top row has a tick for each pasted column. Every
// other row has a tick, the name as it will be added, a note on any problem, and the pasted cells.
class ClassListModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { NameColumn, NoteColumn, FirstPastedColumn };

    ClassListModel(ClassList list, const Roster &roster);

    QStringList namesToAdd() const;
    // How many ticked names cannot be added as they are.
    qsizetype problemCount() const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    enum Problem { None, IsPlayer, IsTooLong, IsFirstOfTwo, IsRepeated };

    struct Entry
    {
        QString name;
        Problem problem = None;
        bool willBeAdded = false;
    };

    void updateEntries();
    QString noteOn(Problem problem) const;
    QVariant topRowData(int column, int role) const;

    ClassList m_list;
    const Roster &m_roster;
    QHash<qsizetype, QString> m_editedNames;
    QList<Entry> m_entries; // one for each row of the list
};
