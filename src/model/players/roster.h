#pragma once

#include "model/players/person.h"
#include "model/storage/change.h"

#include <QSet>

// The list of players. Records with the same name are one person, so a Mina added on two computers
// is one player, and renaming Mnia to Mina merges the two. A guest is a player without a name, and
// is listed from their first finished game or answer.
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

    // The id of a level, a guest or a removed player gives a nameless Person.
    Person personOf(const Id &id) const { return m_personOfId.value(id, Person::nameless(id)); }
    std::optional<Person> findByName(const QString &name) const;
    bool isKnown(const Person &person) const { return m_ids.contains(person); }
    // Named players sorted by name, and then the guests, newest first.
    QList<Person> everyone() const;
    qsizetype count() const { return m_ids.size(); }
    QStringList names() const;
    bool hasNames() const;
    QString nameOf(const Person &person) const; // empty for a guest
    // For a guest, its date is when they last played.
    PlayerRecord newestRecordOf(const Person &person) const;
    QList<Id> idsOf(const Person &person) const { return m_ids.value(person, {person.id()}); }

    // The id to put in a seat for that person.
    Id seatIdOf(const Person &person) const;
    // The id to save a seated player's results under. For a guest, it creates a record if needed.
    Id ownerIdFor(const Id &seated);
    // Whether that guest had no results before playing in this window.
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

    Change prepareRemoval(const QList<Person> &people);
    // Does nothing, and returns false, if their records changed after prepareRemoval().
    bool remove(Change &removals);
    // The game's copies of old or damaged saves that may still contain that name.
    QStringList oldSavesContaining(const Person &person) const;
    // Returns those that could not be deleted.
    static QStringList deleteCopies(QStringList paths);

signals:
    // The guest has been identified in this window, and continues under that id.
    void guestIdentified(const Person &guest, const Id &seatId);
    // This window has made its record for a seated guest.
    void guestSaved();
    // Emitted before changed(), whichever window removed them.
    void removed(const Person &person);
    void changed();
    // Players, games or progress came from another window, another computer or a backup.
    void changedElsewhere();

private:
    void onStorageChanged(const SaveData &change);
    bool mayChangeWhoIsKnown(const SaveData &change) const;
    void groupByPerson();
    Id addGuestRecord(const Person &guest);

    Storage &m_storage;
    QHash<Id, Person> m_personOfId;
    QHash<Person, QList<Id>> m_ids; // oldest first
    QSet<Id> m_removedIds;
    QHash<Person, Id> m_ownRecordOfGuest;
    QSet<Person> m_newGuests;
};
