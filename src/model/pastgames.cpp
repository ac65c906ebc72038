#include "model/pastgames.h"

#include "model/storage/keys.h"

PastGames::PastGames(Storage &storage, const Roster &roster)
    : m_storage(storage)
    , m_roster(roster)
{
    connect(&roster, &Roster::changed, this, &PastGames::changed);
    connect(&storage, &Storage::changed, this, [this](const SaveData &change) {
        if (!change.games.isEmpty() || !change.deletions.isEmpty())
            emit changed();
    });
}

// Oldest first.
QList<const FinishedGame *> PastGames::allListed() const
{
    QSet<Id> deleted;
    for (const GameDeletion &deletion : m_storage.data().deletions)
        deleted.unite({deletion.games.cbegin(), deletion.games.cend()});
    QList<const FinishedGame *> games = oldestFirst(m_storage.data().games);
    games.removeIf([&deleted](const FinishedGame *game) { return deleted.contains(game->id); });

    // A date in the future comes from a wrong clock, so it is ignored.
    const QString tomorrow = QDateTime::currentDateTimeUtc().addDays(1).toString(Qt::ISODate);
    const auto rankOf = [&](const FinishedGame *game) {
        const bool isOurs = m_finishedHere.contains(game->id);
        return std::pair(isOurs, isOurs || game->date > tomorrow ? QString() : game->date);
    };
    std::stable_sort(games.begin(), games.end(), [&](const FinishedGame *a, const FinishedGame *b) {
        return rankOf(a) < rankOf(b);
    });
    return games;
}

QList<PastGame> PastGames::newestFirst() const
{
    QList<const FinishedGame *> games = allListed();
    QList<PastGame> newest;
    while (!games.isEmpty() && newest.size() < maxListed)
        newest.append(describe(*games.takeLast()));
    return newest;
}

PastGame PastGames::describe(const FinishedGame &game) const
{
    const QString nameOfX = m_roster.nameOf(m_roster.personOf(game.x));
    const QString nameOfO = m_roster.nameOf(m_roster.personOf(game.o));
    PastGame past{.id = game.id,
                  .lineup = {.names = {nameOfX, nameOfO}},
                  .moves = game.moves,
                  .ended = QDateTime::fromString(game.date, Qt::ISODate)};
    if (const std::optional<Opponent> level = levelFromId(game.o))
        past.lineup = {.computer = Mark::O, .first = Mark::X, .names = {nameOfX}, .level = *level};
    if (const std::optional<Opponent> level = levelFromId(game.x))
        past.lineup = {.computer = Mark::X, .first = Mark::O, .names = {nameOfO}, .level = *level};
    return past;
}

Change PastGames::prepareClearing()
{
    QStringList ids;
    const QList<const FinishedGame *> games = allListed();
    for (const FinishedGame *game : games)
        ids.append(game->id);
    return prepareDeletion(ids);
}

Change PastGames::prepareDeletion(const QStringList &games)
{
    GameDeletion deletion;
    deletion.id = newId();
    deletion.games = games;
    SaveData records;
    addRecord(records.deletions, deletion);
    return {m_storage, records};
}
