#pragma once

#include "model/players/roster.h"

#include <QUndoCommand>

// Lets a QUndoStack take back players who have just been added, by removing them.
class AddPlayersCommand : public QUndoCommand
{
public:
    AddPlayersCommand(Roster &roster, const QStringList &names)
        : m_removals(roster.prepareRemoval(peopleNamed(names)))
    {
    }

    void undo() override { m_removals.apply(); }

private:
    static QList<Person> peopleNamed(const QStringList &names)
    {
        QList<Person> people;
        for (const QString &name : names)
            people.append(Person::fromName(name));
        return people;
    }

    Change m_removals;
};
