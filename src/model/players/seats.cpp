#include "model/players/seats.h"

Seats::Seats(Roster &roster, const NextStart &start)
    : m_roster(roster)
    , m_ids{start.left, start.right}
{
    fillWithGuests();
    connect(&roster, &Roster::guestNamed, this, &Seats::followNamedGuest);
    connect(&roster, &Roster::changed, this, &Seats::followRoster);
}

void Seats::seat(Seat seat, const Person &person)
{
    if (person == personAt(seat))
        return;
    if (person == personAt(other(seat))) {
        if (personAt(Seat::Left).isGuest() && personAt(Seat::Right).isGuest())
            return; // two guests always sit in their order
        const Ids before = m_ids;
        std::swap(m_ids.left, m_ids.right);
        emit exchanged(seat);
        settle(before);
        return;
    }
    put(seat, m_roster.idsOf(person).constLast());
}

void Seats::seatByName(Seat seat, const QString &name)
{
    if (name.isEmpty()) {
        if (!personAt(seat).isGuest())
            put(seat, guestFor(seat));
    } else if (const std::optional<Person> known = m_roster.personCalled(name)) {
        this->seat(seat, *known);
    } else if (const std::optional<Roster::Objection> objection = m_roster.objectionTo(name)) {
        emit refused(*objection);
    } else if (personAt(seat).isGuest()) {
        const Person guest = personAt(seat);
        m_roster.nameGuest(guest, name);
        if (m_roster.isKnown(guest))
            emit mayBeEarlierGuest(guest, name);
    } else {
        put(seat, m_roster.addPlayer(name));
    }
}

void Seats::put(Seat seat, const Id &id)
{
    const Ids before = m_ids;
    if (seat == Seat::Left)
        m_ids.left = id;
    else
        m_ids.right = id;
    settle(before);
}

void Seats::followNamedGuest(const Person &guest, const Id &id)
{
    if (m_ids.left == guest.id())
        m_ids.left = id;
    if (m_ids.right == guest.id())
        m_ids.right = id;
    followRoster();
}

void Seats::followRoster()
{
    const Ids before = m_ids;
    settle(before);
}

// Every change of the seats, and of the names of those in them, ends here.
void Seats::settle(const Ids &before)
{
    fillWithGuests();
    if (m_roster.personOf(before.left) != personAt(Seat::Left))
        emit vacated(Seat::Left);
    if (m_roster.personOf(before.right) != personAt(Seat::Right))
        emit vacated(Seat::Right);
    emit changed();
}

// A guest takes the seat of someone who has been removed, or joined with the person on the left.
void Seats::fillWithGuests()
{
    if (personAt(Seat::Left).isGuest())
        m_ids.left = personAt(Seat::Left).id();
    else if (!m_roster.isKnown(personAt(Seat::Left)))
        m_ids.left = guestFor(Seat::Left);

    if (personAt(Seat::Right).isGuest())
        m_ids.right = personAt(Seat::Right).id();
    else if (!m_roster.isKnown(personAt(Seat::Right))
             || personAt(Seat::Right) == personAt(Seat::Left))
        m_ids.right = guestFor(Seat::Right);

    if (personAt(Seat::Left).isGuest() && personAt(Seat::Right).isGuest()) {
        m_ids.left = firstGuest;
        m_ids.right = secondGuest;
    }
}

Id Seats::guestFor(Seat seat)
{
    return seat == Seat::Left ? firstGuest : secondGuest;
}
