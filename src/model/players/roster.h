#pragma once

#include "model/players/person.h"
#include "model/storage/storage.h"

// Who is known. Player records with the same name are one person, so two computers that have each
// met a Mina agree, and renaming Mnia to Mina joins the two. In the same way, all the records of
// the first guest are one person, and so are those of the second.
class Roster : public QObject
{
    Q_OBJECT

public:
    static constexpr int mostPeople = 10'000;
    enum Objection { NameTooLong, TooManyPeople };

    // What became of each name of a list.
    struct Added
    {
        QStringList newNames = {};
        QStringList knownNames = {};
        QStringList refusedNames = {};
        std::optional<Objection> objection = {};
    };

    explicit Roster(Storage &storage);

    // A level, firstGuest and secondGuest each stand for themselves. So does a removed player.
    Person personOf(const Id &id) const { return m_personOfId.value(id, Person::nameless(id)); }
    std::optional<Person> personCalled(const QString &name) const;
    bool isKnown(const Person &person) const { return m_ids.contains(person); }
    // Those with names in the order of their names, and then the guests who have a record.
    QList<Person> everyone() const;
    QStringList names() const;
    bool hasNames() const;
    QString nameOf(const Person &person) const; // empty for a guest
    QList<Id> idsOf(const Person &person) const { return m_ids.value(person, {person.id()}); }

    // The id to write in a record of what the one in a seat has earned. A guest gets one on demand.
    Id earnersId(const Id &seated);

    std::optional<Objection> objectionTo(const QString &name) const;
    Id addPlayer(const QString &name);
    Added addPlayers(const QStringList &names);
    // The guest keeps only what they have earned in this window. Any more is for rename().
    void nameGuest(const Person &guest, const QString &name);
    // Each returns the change that would undo it.
    SaveData rename(const Person &person, const QString &name);
    SaveData remove(const Person &person);
    // The files that the game has set aside, and from which that name cannot be taken out.
    QStringList copiesNaming(const Person &person) const;

signals:
    void changed();
    // By this window. That is the id under which they play on.
    void guestNamed(const Person &guest, const Id &id);

private:
    void followStorage(const SaveData &change);
    void sortIntoPeople();
    Id addGuest(const Person &guest);

    Storage &m_storage;
    QHash<Id, Person> m_personOfId;
    QHash<Person, QList<Id>> m_ids; // oldest first
    QHash<Person, Id> m_ownGuests;
};
