#include "model/players/scores.h"

#include "model/storage/keys.h"

namespace {

// As X sees it.
Score scoreOf(Outcome outcome)
{
    if (outcome == Outcome::XWins)
        return {.wins = 1};
    if (outcome == Outcome::OWins)
        return {.losses = 1};
    return {.draws = 1};
}

Score reversed(const Score &score)
{
    return {.wins = score.losses, .losses = score.wins, .draws = score.draws};
}

void addTo(Score &total, const Score &score)
{
    total.wins += score.wins;
    total.losses += score.losses;
    total.draws += score.draws;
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
    countAll();
    connect(&storage, &Storage::changed, this, &Scores::onStorageChanged);
}

void Scores::onStorageChanged(const SaveData &change)
{
    const bool areGamesNew = m_gamesCounted + change.games.size() == m_storage.data().games.size();
    if (!areGamesNew || !change.tallies.isEmpty() || !change.resets.isEmpty()) {
        countAll();
        emit changed();
    } else if (!change.games.isEmpty()) {
        for (const FinishedGame &game : change.games)
            count(game);
        emit changed();
    }
}

void Scores::countAll()
{
    const SaveData &data = m_storage.data();
    m_sums.clear();
    m_resetRecords.clear();
    m_gamesCounted = 0;
    for (const ScoreReset &reset : data.resets)
        m_resetRecords.unite({reset.games.cbegin(), reset.games.cend()});
    for (const Tally &tally : data.tallies)
        count(tally.id, tally.first, tally.second, tally.score);
    for (const FinishedGame &game : data.games)
        count(game);
}

void Scores::count(const FinishedGame &game)
{
    ++m_gamesCounted;
    if (!game.isCountedInTally)
        count(game.id, game.x, game.o, scoreOf(game.outcome));
}

void Scores::count(const Id &record, const Id &first, const Id &second, const Score &scoreOfFirst)
{
    const bool isReset = m_resetRecords.contains(record);
    const auto addFor = [&](const Id &player, const Id &rival, const Score &score) {
        Sums &sums = m_sums[player][rival];
        addTo(sums.allTime, score);
        if (!isReset)
            addTo(sums.sinceReset, score);
    };
    addFor(first, second, scoreOfFirst);
    addFor(second, first, reversed(scoreOfFirst));
}

Score Scores::between(const Person &first, const Person &second) const
{
    Score total;
    const QList<Id> ids = m_roster.idsOf(first);
    for (const Id &id : ids) {
        const QHash<Id, Sums> rivals = m_sums.value(id);
        for (const auto &[rival, sums] : rivals.asKeyValueRange()) {
            if (m_roster.personOf(rival) == second)
                addTo(total, sums.sinceReset);
        }
    }
    return total;
}

Change Scores::prepareReset(const Person &first, const Person &second)
{
    ScoreReset reset;
    reset.id = newId();
    const auto consider = [&](const Id &record, const Id &a, const Id &b) {
        const bool isTheirs = (m_roster.personOf(a) == first && m_roster.personOf(b) == second)
                              || (m_roster.personOf(a) == second && m_roster.personOf(b) == first);
        if (isTheirs && !m_resetRecords.contains(record))
            reset.games.append(record);
    };
    for (const Tally &tally : m_storage.data().tallies)
        consider(tally.id, tally.first, tally.second);
    for (const FinishedGame &game : m_storage.data().games) {
        if (!game.isCountedInTally)
            consider(game.id, game.x, game.o);
    }
    SaveData records;
    addRecord(records.resets, reset);
    return {m_storage, records};
}

Stars Scores::starsOf(const Person &person) const
{
    Stars stars;
    const QList<Id> ids = m_roster.idsOf(person);
    for (const Id &id : ids) {
        for (const Opponent level : allLevels) {
            if (earnsStar(level, m_sums.value(id).value(keyFor(opponentKeys, level)).allTime))
                stars.insert(level);
        }
    }
    return stars;
}

qint64 Scores::gamesPlayedBy(const Person &person) const
{
    qint64 twiceTheCount = 0; // a game between two since-merged players is seen twice
    const QList<Id> ids = m_roster.idsOf(person);
    for (const Id &id : ids) {
        const QHash<Id, Sums> rivals = m_sums.value(id);
        for (const auto &[rival, sums] : rivals.asKeyValueRange())
            twiceTheCount += sums.allTime.games() * (ids.contains(rival) ? 1 : 2);
    }
    return twiceTheCount / 2;
}
