#pragma once

#include "model/players/roster.h"

#include <QDateTime>
#include <QSet>

struct PastGame
{
    Id id;
    Lineup lineup;
    Cells moves;
    QDateTime ended;

    bool operator==(const PastGame &) const = default;
};

// The list of finished games. Taking one off the list leaves the score as it is.
class PastGames : public QObject
{
    Q_OBJECT

public:
    static constexpr qsizetype maxListed = 100;

    PastGames(Storage &storage, const Roster &roster);

    // By date, except that games finished in this window come first, in case the clock is wrong.
    QList<PastGame> newestFirst() const;
    void markFinishedHere(const Id &game) { m_finishedHere.insert(game); }
    Change prepareDeletion(const QStringList &games);
    Change prepareClearing();

signals:
    void changed();

private:
    QList<const FinishedGame *> allListed() const;
    PastGame describe(const FinishedGame &game) const;

    Storage &m_storage;
    const Roster &m_roster;
    QSet<Id> m_finishedHere;
};
