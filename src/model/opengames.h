#pragma once

#include "model/players/seats.h"

// This window's unfinished games: the current one, and those put aside when a new game replaced
// them. Undo can bring those back while their players are selected.
class OpenGames : public QObject
{
    Q_OBJECT

public:
    OpenGames(Storage &storage, const Roster &roster, const Seats &seats);

    // Its id is empty until it has been stored.
    const OpenGame &current() const { return m_current; }
    // Each of these adds to a change, which the caller then puts in the storage.
    void saveCurrent(OpenGame game, SaveData &change);
    // Undo cannot go past a finished game, so this also deletes those players' put-aside games.
    void end(SaveData &change);

    // suspend() keeps the current game for Undo. restoreSuspended() makes the latest such game
    // current.
    void suspend();
    void restoreSuspended();
    bool canRestoreSuspended() const;
    // Whether the current game's players are still selected.
    bool arePlayersSeated() const;

private:
    bool isSeated(const Id &player, const Id &rival) const;
    bool areBothSeated(const OpenGame &game) const;
    bool canBeResumed(const OpenGame &game) const;
    bool isUnchangedInStorage(const OpenGame &game) const;
    void onMerged();

    Storage &m_storage;
    const Roster &m_roster;
    const Seats &m_seats;
    OpenGame m_current;
    QList<OpenGame> m_putAsideGames; // oldest first
};
