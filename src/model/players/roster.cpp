#include "model/players/roster.h"

#include "model/players/names.h"
#include "model/storage/clearing.h"
#include "model/storage/copies.h"

#include <QCollator>
#include <QDateTime>

namespace {

void addNamedPlayer(SaveData &change, const Id &id, const QString &name)
{
    addRecord(change.players, PlayerRecord{{id}, name});
}

} // namespace

Roster::Roster(Storage &storage)
    : m_storage(storage)
{
    groupByPerson();
    connect(&storage, &Storage::changed, this, &Roster::onStorageChanged);
    connect(&storage, &Storage::merged, this, [this](const SaveData &taken) {
        if (taken.affectsPlayers() || !taken.games.isEmpty())
            emit changedElsewhere();
    });
}

void Roster::onStorageChanged(const SaveData &change)
{
    if (!mayChangeWhoIsKnown(change))
        return;
    const QHash<Id, Person> before = m_personOfId;
    groupByPerson();
    for (const Id &id : std::as_const(m_removedIds)) {
        if (before.contains(id) && !isKnown(before[id]))
            emit removed(before[id]);
    }
    emit changed();
}

// A game or a pass of a removed player brings them back.
bool Roster::mayChangeWhoIsKnown(const SaveData &change) const
{
    const auto isPassOfRemoved = [this](const Pass &pass) {
        return m_removedIds.contains(pass.player);
    };
    const auto isGameOfRemoved = [this](const FinishedGame &game) {
        return m_removedIds.contains(game.x) || m_removedIds.contains(game.o);
    };
    return !change.players.isEmpty() || !change.removals.isEmpty()
           || std::any_of(change.passes.cbegin(), change.passes.cend(), isPassOfRemoved)
           || std::any_of(change.games.cbegin(), change.games.cend(), isGameOfRemoved);
}

void Roster::groupByPerson()
{
    m_personOfId.clear();
    m_ids.clear();
    m_removedIds = removedPlayers(m_storage.data());
    const QList<const PlayerRecord *> players = oldestFirst(m_storage.data().players);
    for (const PlayerRecord *player : players) {
        if (m_removedIds.contains(player->id))
            continue;
        const Person person = Person::of(*player);
        m_personOfId[player->id] = person;
        m_ids[person].append(player->id);
    }
}

std::optional<Person> Roster::findByName(const QString &name) const
{
    const Person person = Person::fromName(name);
    return isKnown(person) ? std::optional(person) : std::nullopt;
}

QList<Person> Roster::everyone() const
{
    using Entry = std::pair<QString, Person>; // what to sort by, and who that is
    QList<Entry> named;
    QList<Entry> guests;
    for (const auto &[person, ids] : m_ids.asKeyValueRange()) {
        if (person.isGuest())
            guests.append({newestRecordOf(person).date, person});
        else
            named.append({sortableName(person.foldedName()), person});
    }
    const QCollator collator;
    std::sort(named.begin(), named.end(),
              [&collator](const Entry &a, const Entry &b) { return collator(a.first, b.first); });
    std::sort(guests.begin(), guests.end(), [](const Entry &a, const Entry &b) {
        return a.first != b.first ? a.first > b.first : a.second < b.second;
    });

    QList<Person> people;
    for (const Entry &entry : named + guests)
        people.append(entry.second);
    return people;
}

QStringList Roster::names() const
{
    QStringList names;
    const QList<Person> people = everyone();
    for (const Person &person : people) {
        if (!person.isGuest())
            names.append(nameOf(person));
    }
    return names;
}

bool Roster::hasNames() const
{
    return !std::all_of(m_ids.keyBegin(), m_ids.keyEnd(),
                        [](const Person &person) { return person.isGuest(); });
}

QString Roster::nameOf(const Person &person) const
{
    if (!isKnown(person))
        return {};
    return m_storage.data().players.value(idsOf(person).constFirst()).name;
}

PlayerRecord Roster::newestRecordOf(const Person &person) const
{
    PlayerRecord newest;
    const QList<Id> ids = idsOf(person);
    for (const Id &id : ids) {
        const PlayerRecord player = m_storage.data().players.value(id);
        if (newest.id.isEmpty() || player.date > newest.date)
            newest = player;
    }
    return newest;
}

// Another computer may reassign a record that was a guest's, or was merged. So prefer a record that
// has always been this player's.
Id Roster::seatIdOf(const Person &person) const
{
    if (person.isGuest())
        return person.id();
    const QList<Id> ids = idsOf(person);
    for (const Id &id : ids) {
        const PlayerRecord player = m_storage.data().players.value(id);
        if (player.guest.isEmpty() && player.mergedInto.isEmpty())
            return id;
    }
    return ids.constFirst();
}

// Two windows can have the same guest, and each makes its own record. So naming the guest in one
// window does not claim their later results in the other.
Id Roster::ownerIdFor(const Id &seated)
{
    const Person guest = Person::nameless(seated);
    if (!guest.isGuest())
        return seated;
    const bool hasOwnRecord = personOf(m_ownRecordOfGuest.value(guest)) == guest;
    if (!hasOwnRecord) {
        if (!isKnown(guest))
            m_newGuests.insert(guest);
        m_ownRecordOfGuest[guest] = addGuestRecord(guest);
        emit guestSaved();
    }
    return m_ownRecordOfGuest[guest];
}

bool Roster::isNewGuest(const Person &guest) const
{
    return !isKnown(guest) || m_newGuests.contains(guest);
}

Id Roster::addGuestRecord(const Person &guest)
{
    PlayerRecord player;
    player.id = newId();
    player.guest = guest.id();
    player.date = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    SaveData change;
    addRecord(change.players, player);
    m_storage.put(change);
    return player.id;
}

std::optional<Roster::NameError> Roster::validateName(const QString &name) const
{
    if (findByName(name))
        return std::nullopt;
    if (isNameTooLong(name))
        return NameTooLong;
    if (m_ids.size() >= maxPeople)
        return TooManyPeople;
    return std::nullopt;
}

Id Roster::addPlayer(const QString &name)
{
    Id id = newId();
    SaveData change;
    addNamedPlayer(change, id, name);
    m_storage.put(change);
    return id;
}

Roster::Added Roster::addPlayers(const QStringList &names)
{
    Added added;
    SaveData change;
    QSet<Person> inList;
    for (const QString &name : names) {
        const Person person = Person::fromName(name);
        if (isKnown(person) || inList.contains(person)) {
            added.knownNames.append(name);
        } else if (isNameTooLong(name) || m_ids.size() + inList.size() >= maxPeople) {
            added.refusedNames.append(name);
            added.nameError = isNameTooLong(name) ? NameTooLong : TooManyPeople;
        } else {
            added.newNames.append(name);
            inList.insert(person);
            addNamedPlayer(change, newId(), name);
        }
    }
    m_storage.put(change);
    return added;
}

void Roster::giveGuestRecords(const Person &guest, const QList<Id> &records, const Id &seatId)
{
    const Person owner = personOf(seatId);
    SaveData change;
    for (const Id &id : records) {
        if (personOf(id) != guest) // another window has been quicker
            continue;
        PlayerRecord player = m_storage.data().players.value(id);
        if (owner.isGuest()) {
            player.guest = owner.id();
        } else {
            player.name = nameOf(owner);
            player.mergedInto = seatId;
        }
        addRecord(change.players, player);
    }
    m_newGuests.remove(owner);
    m_storage.put(change);
    emit guestIdentified(guest, seatId);
}

void Roster::nameNewGuest(const Person &guest, const QString &name)
{
    giveGuestRecords(guest, {m_ownRecordOfGuest.value(guest)}, addPlayer(name));
}

QStringList Roster::oldSavesContaining(const Person &person) const
{
    if (person.isGuest())
        return {};
    return findOldSavesWith(nameOf(person), idsOf(person), m_storage.path());
}

QStringList Roster::deleteCopies(QStringList paths)
{
    paths.removeIf([](const QString &path) { return QFile::remove(path); });
    return paths;
}

Change Roster::rename(const Person &person, const QString &name)
{
    // A guest needs a record that no other computer can reassign. It is first added as a guest
    // record, which is what Undo restores.
    const Id newRecord = person.isGuest() ? addGuestRecord(person) : Id();
    const std::optional<Person> known = findByName(name);
    const bool isJoin = known && known != person;

    SaveData records;
    const QList<Id> ids = idsOf(person);
    for (const Id &id : ids) {
        PlayerRecord player = m_storage.data().players.value(id);
        player.name = name;
        if (id == newRecord)
            player.guest.clear();
        else if (person.isGuest())
            player.mergedInto = newRecord;
        if (isJoin)
            player.mergedInto = seatIdOf(*known);
        addRecord(records.players, player);
    }

    Change change(m_storage, records);
    change.apply();
    if (person.isGuest())
        emit guestIdentified(person, newRecord);
    return change;
}

// Their games stay, since those are other people's games too. Nothing in them gives the name.
Change Roster::prepareRemoval(const QList<Person> &people)
{
    SaveData records;
    for (const Person &person : people)
        addRecord(records.removals, newRemoval(idsOf(person), m_storage.data()));
    return {m_storage, records};
}

bool Roster::remove(Change &removals)
{
    m_storage.flush(); // another window may have saved during the confirmation dialog
    for (const Removal &prepared : removals.records().removals) {
        const Person person = personOf(prepared.players.first());
        if (newRemoval(idsOf(person), m_storage.data()).seen != prepared.seen)
            return false;
    }
    removals.apply();
    return true;
}
