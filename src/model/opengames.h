#pragma once

#include "model/players/seats.h"

// This window's unfinished games: the one in hand, and those that a new game has replaced. Those
// are parked, where Undo finds them while their players are seated.
class OpenGames : public QObject
{
    Q_OBJECT

public:
    OpenGames(Storage &storage, const Roster &roster, const Seats &seats);

    // Its id is empty until it has been stored.
    const OpenGame &inHand() const { return m_inHand; }
    // Each of these adds to a change, which the caller then puts in the storage.
    void keep(OpenGame game, SaveData &change);
    // Undo cannot reach past a decided game, so those players' parked ones go too.
    void end(SaveData &change);

    // Both leave no game in hand, and one of them then takes up the last one that was parked.
    void park();
    void bringBack();
    bool hasParked() const;
    // Whether everyone who plays the game in hand is still seated.
    bool arePlayersSeated() const;

private:
    bool isSeated(const Id &player, const Id &rival) const;
    bool areBothSeated(const OpenGame &game) const;
    bool canBeTakenUp(const OpenGame &game) const;
    bool isStoredAsItWasLeft(const OpenGame &game) const;
    void followOtherWindows();

    Storage &m_storage;
    const Roster &m_roster;
    const Seats &m_seats;
    OpenGame m_inHand;
    QList<OpenGame> m_parked; // oldest first
};
