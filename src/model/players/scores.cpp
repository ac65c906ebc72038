#include "model/players/scores.h"

#include "model/storage/keys.h"

#include <QSet>

namespace {

QSet<Id> setOf(const QList<Id> &ids)
{
    return {ids.cbegin(), ids.cend()};
}

// As X sees it.
Score scoreOf(Outcome outcome)
{
    if (outcome == Outcome::XWins)
        return {.wins = 1};
    if (outcome == Outcome::OWins)
        return {.losses = 1};
    return {.draws = 1};
}

Score turnedRound(const Score &score)
{
    return {.wins = score.losses, .losses = score.wins, .draws = score.draws};
}

bool earnsStar(Opponent level, const Score &score)
{
    return score.wins > 0 || (level == Opponent::Perfect && score.draws > 0);
}

} // namespace

Scores::Scores(Storage &storage, const Roster &roster)
    : m_storage(storage)
    , m_roster(roster)
{
}

std::vector<Scores::Entry> Scores::entriesBetween(const Person &first, const Person &second) const
{
    const SaveData &data = m_storage.data();
    const QSet<Id> firstsIds = setOf(m_roster.idsOf(first));
    const QSet<Id> secondsIds = setOf(m_roster.idsOf(second));
    QSet<Id> resetIds;
    for (const Reset &reset : data.resets)
        resetIds.unite(setOf(reset.games));

    std::vector<Entry> entries;
    const auto consider = [&](const Id &id, const Id &a, const Id &b, const Score &scoreOfA) {
        if (firstsIds.contains(a) && secondsIds.contains(b) && !resetIds.contains(id))
            entries.push_back({id, scoreOfA});
        else if (firstsIds.contains(b) && secondsIds.contains(a) && !resetIds.contains(id))
            entries.push_back({id, turnedRound(scoreOfA)});
    };
    for (const Tally &tally : data.tallies)
        consider(tally.id, tally.first, tally.second, tally.score);
    for (const FinishedGame &game : data.games) {
        if (!game.isInTally)
            consider(game.id, game.x, game.o, scoreOf(game.outcome));
    }
    return entries;
}

Score Scores::between(const Person &first, const Person &second) const
{
    Score total;
    for (const Entry &entry : entriesBetween(first, second)) {
        total.wins += entry.score.wins;
        total.losses += entry.score.losses;
        total.draws += entry.score.draws;
    }
    return total;
}

void Scores::reset(const Person &first, const Person &second)
{
    Reset reset;
    reset.id = newId();
    for (const Entry &entry : entriesBetween(first, second))
        reset.games.append(entry.id);
    SaveData change;
    add(change.resets, reset);
    m_storage.put(change);
}

Stars Scores::starsOf(const Person &person) const
{
    const QList<Id> ids = m_roster.idsOf(person);
    Stars stars;
    const auto consider = [&](const Id &player, const Id &rival, const Score &score) {
        if (!ids.contains(player))
            return;
        const std::optional<Opponent> level = levelCalled(rival);
        if (level && earnsStar(*level, score))
            stars.insert(*level);
    };
    for (const Tally &tally : m_storage.data().tallies)
        consider(tally.first, tally.second, tally.score);
    for (const FinishedGame &game : m_storage.data().games) {
        consider(game.x, game.o, scoreOf(game.outcome));
        consider(game.o, game.x, turnedRound(scoreOf(game.outcome)));
    }
    return stars;
}

QHash<Person, qint64> Scores::gamesPlayed() const
{
    QHash<Person, qint64> counts;
    const auto count = [&](const Id &a, const Id &b, qint64 games) {
        counts[m_roster.personOf(a)] += games;
        if (m_roster.personOf(b) != m_roster.personOf(a)) // the two may have been joined since
            counts[m_roster.personOf(b)] += games;
    };
    for (const Tally &tally : m_storage.data().tallies)
        count(tally.first, tally.second, tally.score.games());
    for (const FinishedGame &game : m_storage.data().games)
        count(game.x, game.o, game.isInTally ? 0 : 1);
    return counts;
}
