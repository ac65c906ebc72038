#include "model/players/roster.h"

#include "model/players/names.h"
#include "model/storage/copies.h"

#include <QCollator>
#include <QSet>

namespace {

Person personIn(const PlayerRecord &player)
{
    if (player.name.isEmpty())
        return Person::nameless(player.guest == 1 ? firstGuest : secondGuest);
    return Person::called(player.name);
}

void addNamedPlayer(SaveData &change, const Id &id, const QString &name)
{
    addRecord(change.players, PlayerRecord{{id}, name});
}

} // namespace

Roster::Roster(Storage &storage)
    : m_storage(storage)
{
    sortIntoPeople();
    connect(&storage, &Storage::changed, this, &Roster::followStorage);
}

void Roster::followStorage(const SaveData &change)
{
    if (change.players.isEmpty())
        return;
    sortIntoPeople();
    emit changed();
}

void Roster::sortIntoPeople()
{
    m_personOfId.clear();
    m_ids.clear();
    const QList<const PlayerRecord *> players = oldestFirst(m_storage.data().players);
    for (const PlayerRecord *player : players) {
        if (player->isRemoved)
            continue;
        const Person person = personIn(*player);
        m_personOfId[player->id] = person;
        m_ids[person].append(player->id);
    }
}

std::optional<Person> Roster::personCalled(const QString &name) const
{
    const Person person = Person::called(name);
    return isKnown(person) ? std::optional(person) : std::nullopt;
}

QList<Person> Roster::everyone() const
{
    using Entry = std::pair<QString, Person>; // what to sort by, and who that is
    QList<Entry> entries;
    for (const auto &[person, ids] : m_ids.asKeyValueRange()) {
        if (!person.isGuest())
            entries.append({sortableName(person.foldedName()), person});
    }
    const QCollator collator;
    std::sort(entries.begin(), entries.end(),
              [&collator](const Entry &a, const Entry &b) { return collator(a.first, b.first); });

    QList<Person> people;
    for (const Entry &entry : std::as_const(entries))
        people.append(entry.second);
    for (const Person &guest : {Person::nameless(firstGuest), Person::nameless(secondGuest)}) {
        if (isKnown(guest))
            people.append(guest);
    }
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
    return m_storage.data().players.value(idsOf(person).constFirst()).name;
}

// Each window makes its own record of a guest. Then naming the guest on one computer cannot claim
// what a guest goes on to earn on another.
Id Roster::earnersId(const Id &seated)
{
    const Person guest = Person::nameless(seated);
    if (!guest.isGuest())
        return seated;
    const bool isStillAGuest = personOf(m_ownGuests.value(guest)) == guest;
    if (!isStillAGuest)
        m_ownGuests[guest] = addGuest(guest);
    return m_ownGuests[guest];
}

Id Roster::addGuest(const Person &guest)
{
    PlayerRecord player;
    player.id = newId();
    player.guest = guest.id() == firstGuest ? 1 : 2;
    SaveData change;
    addRecord(change.players, player);
    m_storage.put(change);
    return player.id;
}

std::optional<Roster::Objection> Roster::objectionTo(const QString &name) const
{
    if (personCalled(name))
        return std::nullopt;
    if (isNameTooLong(name))
        return NameTooLong;
    if (m_ids.size() >= mostPeople)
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
        const Person person = Person::called(name);
        if (isKnown(person) || inList.contains(person)) {
            added.knownNames.append(name);
        } else if (isNameTooLong(name) || m_ids.size() + inList.size() >= mostPeople) {
            added.refusedNames.append(name);
            added.objection = isNameTooLong(name) ? NameTooLong : TooManyPeople;
        } else {
            added.newNames.append(name);
            inList.insert(person);
            addNamedPlayer(change, newId(), name);
        }
    }
    m_storage.put(change);
    return added;
}

void Roster::nameGuest(const Person &guest, const QString &name)
{
    const Id id = newId();
    SaveData change;
    addNamedPlayer(change, id, name);
    if (personOf(m_ownGuests.value(guest)) == guest)
        addNamedPlayer(change, m_ownGuests.value(guest), name);
    m_storage.put(change);
    emit guestNamed(guest, id);
}

QStringList Roster::copiesNaming(const Person &person) const
{
    if (person.isGuest())
        return {};
    return setAsideCopiesWith(nameOf(person), idsOf(person), m_storage.path());
}

SaveData Roster::rename(const Person &person, const QString &name)
{
    // Another computer may be giving a guest's older records another name, so they play on under a
    // new one.
    const Id newGuestsId = person.isGuest() ? addGuest(person) : Id();
    SaveData change;
    const QList<Id> ids = idsOf(person);
    for (const Id &id : ids)
        addNamedPlayer(change, id, name);
    SaveData undoing = m_storage.put(change);
    if (person.isGuest())
        emit guestNamed(person, newGuestsId);
    return undoing;
}

// Their games stay, since those are other people's games too. Nothing in them gives the name.
SaveData Roster::remove(const Person &person)
{
    SaveData change;
    const QList<Id> ids = idsOf(person);
    for (const Id &id : ids)
        addRemoval(change.players, id);
    return m_storage.put(change);
}
