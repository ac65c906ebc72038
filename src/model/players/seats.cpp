#include "model/players/seats.h"

namespace {

Id newGuestId(Seat seat)
{
    return (seat == Seat::Left ? firstGuest : secondGuest) + newId();
}

} // namespace

Seats::Seats(Roster &roster, const SessionState &start)
    : m_roster(roster)
    , m_ids{start.left, start.right}
{
    fillWithGuests();
    connect(&roster, &Roster::guestIdentified, this, &Seats::onGuestIdentified);
    connect(&roster, &Roster::removed, this, &Seats::onPlayerRemoved);
    connect(&roster, &Roster::changed, this, &Seats::onRosterChanged);
}

std::optional<GuestQuestion> Seats::selectPlayer(Seat seat, const Person &person)
{
    const Person seated = personAt(seat);
    if (person == seated)
        return std::nullopt;

    if (person == personAt(other(seat))) {
        const Ids before = m_ids;
        std::swap(m_ids.left, m_ids.right);
        emit exchanged(seat);
        finishChange(before);
    } else if (seated.isGuest() && m_roster.isKnown(seated)) {
        return questionAbout(seat, person, m_roster.nameOf(person));
    } else {
        put(seat, m_roster.seatIdOf(person));
    }
    return std::nullopt;
}

std::optional<GuestQuestion> Seats::selectPlayerByName(Seat seat, const QString &name)
{
    const Person seated = personAt(seat);
    if (name.isEmpty()) {
        if (!seated.isGuest())
            put(seat, newGuestId(seat));
    } else if (const std::optional<Person> known = m_roster.findByName(name)) {
        return this->selectPlayer(seat, *known);
    } else if (const std::optional<Roster::NameError> nameError = m_roster.validateName(name)) {
        emit refused(*nameError);
    } else if (!seated.isGuest()) {
        put(seat, m_roster.addPlayer(name));
    } else if (m_roster.isNewGuest(seated)) {
        m_roster.nameNewGuest(seated, name);
    } else {
        return questionAbout(seat, Person::fromName(name), name);
    }
    return std::nullopt;
}

GuestQuestion Seats::questionAbout(Seat seat, const Person &newcomer, const QString &name) const
{
    return {seat, personAt(seat), m_roster.idsOf(personAt(seat)), newcomer, name};
}

void Seats::answer(const GuestQuestion &question, bool isTheGuest)
{
    const Person &newcomer = question.newcomer;
    const bool isNewName = !newcomer.isGuest() && !m_roster.isKnown(newcomer);
    const Id id = isNewName ? m_roster.addPlayer(question.name) : m_roster.seatIdOf(newcomer);
    if (isTheGuest)
        m_roster.giveGuestRecords(question.guest, question.records, id);
    put(question.seat, id);
}

void Seats::put(Seat seat, const Id &id)
{
    const Ids before = m_ids;
    if (seat == Seat::Left)
        m_ids.left = id;
    else
        m_ids.right = id;
    finishChange(before);
}

void Seats::onGuestIdentified(const Person &guest, const Id &id)
{
    if (m_ids.left == guest.id())
        m_ids.left = id;
    if (m_ids.right == guest.id())
        m_ids.right = id;
    onRosterChanged();
}

// A removed guest looks just like a new one, so fillWithGuests() would not replace them.
void Seats::onPlayerRemoved(const Person &person)
{
    for (const Seat seat : {Seat::Left, Seat::Right}) {
        if (personAt(seat) == person)
            put(seat, newGuestId(seat));
    }
}

void Seats::onRosterChanged()
{
    const Ids before = m_ids;
    finishChange(before);
}

// Every change of the seats, and of the names of those in them, ends here.
void Seats::finishChange(const Ids &before)
{
    fillWithGuests();
    if (m_roster.personOf(before.left) != personAt(Seat::Left))
        emit playerLeft(Seat::Left);
    if (m_roster.personOf(before.right) != personAt(Seat::Right))
        emit playerLeft(Seat::Right);
    emit changed();
}

// A new guest replaces a player who has been removed, or merged with the left player. If naming a
// guest is undone, the seat goes back to that guest.
void Seats::fillWithGuests()
{
    const auto checkedId = [this](Seat seat) {
        const Person person = personAt(seat);
        if (person.isGuest())
            return person.id();
        return m_roster.isKnown(person) ? at(seat) : newGuestId(seat);
    };
    m_ids = {checkedId(Seat::Left), checkedId(Seat::Right)};
    if (personAt(Seat::Left) == personAt(Seat::Right))
        m_ids.right = newGuestId(Seat::Right);
}
