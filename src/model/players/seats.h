#pragma once

#include "model/players/roster.h"

// Asked when someone replaces a guest who has saved results: are they that guest?
struct GuestQuestion
{
    Seat seat = Seat::Left;
    Person guest;
    QList<Id> records; // the guest's, when the question was asked
    Person newcomer;
    QString name; // the newcomer's, as it was typed; empty for another guest
};

// The left and right players of this window. No other window can change them.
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

    // If they are in the other seat already, the two swap. If the user must be asked about a guest,
    // both functions change nothing and return the question. Pass it to answer().
    std::optional<GuestQuestion> selectPlayer(Seat seat, const Person &person);
    // A known name selects that player, and an empty one a new guest. A new name goes to the seat's
    // guest if that guest is new, or else to a new player.
    std::optional<GuestQuestion> selectPlayerByName(Seat seat, const QString &name);
    void answer(const GuestQuestion &question, bool isTheGuest);

signals:
    // The selected player has moved here from the other seat. Emitted before changed().
    void exchanged(Seat seat);
    // The seat's player has left, for any reason. Naming a guest does not count. Emitted before
    // changed().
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
