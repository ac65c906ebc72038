#pragma once

#include "model/players/roster.h"

#include <set>

// The levels that one person has beaten. Nobody can beat Perfect, so there a draw is enough.
using Stars = std::set<Opponent>;

// Counts scores and stars from the finished games and the tallies. It keeps no total of its own.
class Scores
{
public:
    Scores(Storage &storage, const Roster &roster);

    // The wins are the first person's. The second may be a level.
    Score between(const Person &first, const Person &second) const;
    // The games that count in that score now will count no longer.
    void reset(const Person &first, const Person &second);
    // Resetting a score takes none away.
    Stars starsOf(const Person &person) const;
    // How many games each person has finished, whether or not they still count.
    QHash<Person, qint64> gamesPlayed() const;

private:
    // One game or tally, as the first person sees it.
    struct Entry
    {
        Id id;
        Score score;
    };

    std::vector<Entry> entriesBetween(const Person &first, const Person &second) const;

    Storage &m_storage;
    const Roster &m_roster;
};
