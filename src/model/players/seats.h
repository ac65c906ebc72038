#pragma once

#include "model/players/roster.h"

// Who is sitting at this window. No other window can change that.
class Seats : public QObject
{
    Q_OBJECT

public:
    Seats(Roster &roster, const NextStart &start);

    // A named player's id, or else firstGuest or secondGuest.
    Id at(Seat seat) const { return seat == Seat::Left ? m_ids.left : m_ids.right; }
    Person personAt(Seat seat) const { return m_roster.personOf(at(seat)); }
    QString nameAt(Seat seat) const { return m_roster.nameOf(personAt(seat)); }
    PeoplesNames names() const { return {nameAt(Seat::Left), nameAt(Seat::Right)}; }

    // If they are in the other seat already, the two exchange seats.
    void seat(Seat seat, const Person &person);
    // A known name seats that person, and an empty one a guest. A new name is given to the guest
    // in that seat; or, if there is none, to a new player.
    void seatByName(Seat seat, const QString &name);

signals:
    // The person who was asked for has moved to that seat. It comes before changed.
    void exchanged(Seat seat);
    // Whoever was in that seat has left it, for whatever reason, so their work must close and wait
    // for them. A guest who is given a name has not left. It comes before changed.
    void vacated(Seat seat);
    void changed();
    // The guest who has just been named may be the one who earned something earlier, or elsewhere.
    void mayBeEarlierGuest(const Person &guest, const QString &name);
    void refused(Roster::Objection objection);

private:
    struct Ids
    {
        Id left;
        Id right;
    };

    void put(Seat seat, const Id &id);
    void followNamedGuest(const Person &guest, const Id &id);
    void followRoster();
    void settle(const Ids &before);
    void fillWithGuests();
    static Id guestFor(Seat seat);

    Roster &m_roster;
    Ids m_ids;
};
