#pragma once

#include "model/players/person.h"
#include "model/storage/change.h"

#include <QSet>

// Who is known. Player records with the same name are one person, so two computers that have each
// met a Mina agree, and renaming Mnia to Mina joins the two. A guest is a player without a name,
// and is known from their first finished game or answer.
class Roster : public QObject
{
    Q_OBJECT

public:
    static constexpr int maxPeople = 10'000;
    enum NameError { NameTooLong, TooManyPeople };

    // What became of each name of a list.
    struct Added
    {
        QStringList newNames = {};
        QStringList knownNames = {};
        QStringList refusedNames = {};
        std::optional<NameError> nameError = {};
    };

    explicit Roster(Storage &storage);

    // The id of a level or a guest stands for itself. So does a removed player's.
    Person personOf(const Id &id) const { return m_personOfId.value(id, Person::nameless(id)); }
    std::optional<Person> personCalled(const QString &name) const;
    bool isKnown(const Person &person) const { return m_ids.contains(person); }
    // Those with names in the order of their names, and then the guests, newest first.
    QList<Person> everyone() const;
    QStringList names() const;
    bool hasNames() const;
    QString nameOf(const Person &person) const; // empty for a guest
    // A guest's has the date on which they last played.
    PlayerRecord newestRecordOf(const Person &person) const;
    QList<Id> idsOf(const Person &person) const { return m_ids.value(person, {person.id()}); }

    // The id to put in a seat for that person.
    Id seatIdOf(const Person &person) const;
    // The id to write in a record of what the one in a seat has earned. A guest gets one on demand.
    Id ownerIdFor(const Id &seated);
    // Whether that guest had earned nothing before this window seated them.
    bool isNewGuest(const Person &guest) const;

    std::optional<NameError> validateName(const QString &name) const;
    Id addPlayer(const QString &name);
    Added addPlayers(const QStringList &names);
    // These two give a guest's records to someone else: either the listed ones, or only this
    // window's own.
    void giveGuestRecords(const Person &guest, const QList<Id> &records, const Id &seatId);
    void nameNewGuest(const Person &guest, const QString &name);
    // Returns the change, which has been applied.
    Change rename(const Person &person, const QString &name);

    Change prepareRemoval(const Person &person);
    // It removes nobody, and returns false, if their records have changed since it was prepared.
    bool remove(const Person &person, Change &removal);
    // The files that the game has set aside, and from which that name cannot be taken out.
    QStringList copiesNaming(const Person &person) const;
    // Returns those that could not be deleted.
    static QStringList deleteCopies(QStringList paths);

signals:
    // This window has found out who the guest is. They play on under that id.
    void guestIdentified(const Person &guest, const Id &seatId);
    // This window has made its record for a seated guest.
    void guestSaved();
    // By any window. It comes before changed.
    void removed(const Person &person);
    void changed();
    // Another window, another computer or a backup has brought players, games or progress.
    void changedElsewhere();

private:
    void onStorageChanged(const SaveData &change);
    bool mayChangeWhoIsKnown(const SaveData &change) const;
    void sortIntoPeople();
    Id addGuestRecord(const Person &guest);

    Storage &m_storage;
    QHash<Id, Person> m_personOfId;
    QHash<Person, QList<Id>> m_ids; // oldest first
    QSet<Id> m_removedIds;
    QHash<Person, Id> m_ownRecordOfGuest;
    QSet<Person> m_newGuests;
};
