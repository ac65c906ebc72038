#include "model/storage/records.h"

#include "model/storage/keys.h"

#include <QRandomGenerator>

namespace {

bool beginsWith(const Cells &moves, const Cells &start)
{
    return start.size() <= moves.size() && std::equal(start.begin(), start.end(), moves.begin());
}

} // namespace

// Not from the game's own generator: with --seed, that gives every run the same numbers.
Id newId()
{
    return QString::number(QRandomGenerator::global()->generate64(), 36);
}

TaskResult TaskResult::about(const Id &player, Kind kind, const Shape &task)
{
    const int code = Board::fromText(task).value().code();
    const Id id = QStringLiteral("%1-%2-%3").arg(player, keyFor(taskResultKeys, kind)).arg(code);
    return {{id}, player, kind, task};
}

SaveData SaveData::session() const
{
    SaveData session;
    session.sessionStates = sessionStates;
    session.openGames = openGames;
    return session;
}

SaveData SaveData::withoutSession() const
{
    SaveData rest = *this;
    rest.sessionStates.clear();
    rest.openGames.clear();
    return rest;
}

qsizetype SaveData::size() const
{
    qsizetype count = 0;
    forEachTable([&](auto table) { count += (this->*table).size(); });
    return count;
}

bool SaveData::affectsPlayers() const
{
    return !players.isEmpty() || !passes.isEmpty() || !lessonProgress.isEmpty()
           || !taskResults.isEmpty() || !courseResets.isEmpty() || !removals.isEmpty();
}

// A tally is never revised here. Its revision is made from its totals, and can be huge.
qint64 SaveData::highestRevision() const
{
    SaveData others = *this;
    others.tallies.clear();
    qint64 highest = 0;
    forEachTable([&](auto table) {
        for (const Record &record : std::as_const(others.*table))
            highest = std::max(highest, record.revision);
    });
    return highest;
}

QList<OpenGame> SaveData::unfinishedGames() const
{
    QList<OpenGame> unfinished;
    const QList<const OpenGame *> all = oldestFirst(openGames);
    for (const OpenGame *game : all) {
        if (!game->isRemoved)
            unfinished.append(*game);
    }
    return unfinished;
}

void SaveData::pruneOpenGames()
{
    // Two computers that have upgraded one file can each play on in its open game.
    for (const FinishedGame &game : std::as_const(games)) {
        const OpenGame *open = findRecord(openGames, game.openGameId);
        if (!open || beginsWith(game.moves, open->moves))
            openGames.remove(game.openGameId);
    }
    QList<OpenGame> unfinished = unfinishedGames();
    while (unfinished.size() > maxPutAsideGames + 1) // plus the current game
        openGames.remove(unfinished.takeFirst().id);
}
