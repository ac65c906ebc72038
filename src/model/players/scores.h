#pragma once

#include "model/players/roster.h"

#include <QSet>

#include <set>

// The levels that one person has beaten. Nobody can beat Robot, so there a draw is enough.
using Stars = std::set<Opponent>;

// Computes scores and stars from the finished games and the tallies. It caches the sums, so adding
// a game takes constant time.
class Scores : public QObject
{
    Q_OBJECT

public:
    Scores(Storage &storage, const Roster &roster);

    // The wins are the first person's. The second may be a computer opponent.
    Score between(const Person &first, const Person &second) const;
    // The reset covers only the games that are in that score now.
    Change prepareReset(const Person &first, const Person &second);
    // Resetting a score changes neither of these.
    Stars starsOf(const Person &person) const;
    qint64 gamesPlayedBy(const Person &person) const;
    bool hasAnyGame() const { return m_gamesCounted > 0; }

signals:
    void changed();

private:
    struct Sums
    {
        Score sinceReset;
        Score allTime;
    };

    void onStorageChanged(const SaveData &change);
    void countAll();
    void count(const FinishedGame &game);
    void count(const Id &record, const Id &first, const Id &second, const Score &scoreOfFirst);

    Storage &m_storage;
    const Roster &m_roster;
    QHash<Id, QHash<Id, Sums>> m_sums; // of each player, against each rival
    QSet<Id> m_resetRecords;
    qsizetype m_gamesCounted = 0;
};
