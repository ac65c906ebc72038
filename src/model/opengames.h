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
    const OpenGame &current() const { return m_current; }
    // Each of these adds to a change, which the caller then puts in the storage.
    void keep(OpenGame game, SaveData &change);
    // Undo cannot reach past a decided game, so those players' parked ones go too.
    void end(SaveData &change);

    // Both leave no game in hand, and one of them then takes up the last one that was parked.
    void putAside();
    void bringBack();
    bool canBringBack() const;
    // Whether everyone who plays the game in hand is still seated.
    bool arePlayersSeated() const;

private:
    bool isSeated(const Id &player, const Id &rival) const;
    bool areBothSeated(const OpenGame &game) const;
    bool canBeResumed(const OpenGame &game) const;
    bool isStoredAsItWasLeft(const OpenGame &game) const;
    void onMerged();

    Storage &m_storage;
    const Roster &m_roster;
    const Seats &m_seats;
    OpenGame m_current;
    QList<OpenGame> m_putAsideGames; // oldest first
};
