#pragma once

#include "model/players/roster.h"

// Someone wants the seat of a guest who has earned something. Are they that guest?
struct GuestQuestion
{
    Seat seat = Seat::Left;
    Person guest;
    QList<Id> records; // the guest's, when the question was asked
    Person newcomer;
    QString name; // the newcomer's, as it was typed; empty for another guest
};

// Who is sitting at this window. No other window can change that.
class Seats : public QObject
{
    Q_OBJECT

public:
    Seats(Roster &roster, const SessionState &start);

    // A named player's id, or a guest's.
    Id at(Seat seat) const { return seat == Seat::Left ? m_ids.left : m_ids.right; }
    Person personAt(Seat seat) const { return m_roster.personOf(at(seat)); }
    QString nameAt(Seat seat) const { return m_roster.nameOf(personAt(seat)); }
    PlayerNames names() const { return {nameAt(Seat::Left), nameAt(Seat::Right)}; }

    // If they are in the other seat already, the two exchange seats. If a guest has to be asked
    // about, these two change nothing, and return the question. Pass that to answer().
    std::optional<GuestQuestion> selectPlayer(Seat seat, const Person &person);
    // A known name seats that person, and an empty one a new guest. A new name is given to a new
    // guest in that seat, or else to a new player.
    std::optional<GuestQuestion> selectPlayerByName(Seat seat, const QString &name);
    void answer(const GuestQuestion &question, bool isTheGuest);

signals:
    // The person who was asked for has moved to that seat. It comes before changed.
    void exchanged(Seat seat);
    // Whoever was in that seat has left it, for whatever reason. A guest who is given a name has
    // not left. It comes before changed.
    void playerLeft(Seat seat);
    void changed();
    void refused(Roster::NameError nameError);

private:
    struct Ids
    {
        Id left;
        Id right;
    };

    GuestQuestion questionAbout(Seat seat, const Person &newcomer, const QString &name) const;
    void put(Seat seat, const Id &id);
    void onGuestIdentified(const Person &guest, const Id &id);
    void onPlayerRemoved(const Person &person);
    void onRosterChanged();
    void finishChange(const Ids &before);
    void fillWithGuests();

    Roster &m_roster;
    Ids m_ids;
};
