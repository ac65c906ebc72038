#include "model/storage/clearing.h"

#include "model/storage/keys.h"

namespace {

template <typename Kind>
void listRecordsOfPlayers(const Table<Kind> &table, Clearing &clearing)
{
    for (const Kind &record : table) {
        if (clearing.players.contains(record.player))
            clearing.seen[record.id] = record.revision;
    }
}

bool isPlayedByAnyOf(const FinishedGame &game, const QList<Id> &players)
{
    return players.contains(game.x) || players.contains(game.o);
}

// A removal from an older format has the player's own id. There, Undo revised the player's record.
QList<Removal> removalsNotUndone(const SaveData &data)
{
    QList<Removal> removals = data.removals.values();
    removals.removeIf([&data](const Removal &removal) {
        return removal.isRemoved || data.players.value(removal.id).revision > removal.revision;
    });
    return removals;
}

// A record that was merged into another player follows that player, whether or not the removal
// lists it.
void followJoins(QList<Removal> &removals, const SaveData &data)
{
    QMultiHash<Id, Id> joinedTo;
    for (const PlayerRecord &player : data.players) {
        if (!player.mergedInto.isEmpty())
            joinedTo.insert(player.mergedInto, player.id);
    }
    for (Removal &removal : removals) {
        const QList<Id> listed = removal.players;
        removal.players.removeIf([&](const Id &player) {
            const PlayerRecord record = data.players.value(player);
            const bool hasChanged = record.revision > removal.seen.value(player);
            return hasChanged && !record.mergedInto.isEmpty()
                   && !listed.contains(record.mergedInto);
        });
        for (const Id &player : listed)
            removal.players += joinedTo.values(player);
    }
}

// Two computers may each have removed a player, so a record counts as seen if either has listed it.
QSet<Id> playersWithUnseenRecords(const QList<Removal> &removals, const SaveData &data)
{
    QHash<Id, QSet<Id>> seenOfPlayer;
    for (const Removal &removal : removals) {
        for (const Id &player : removal.players)
            seenOfPlayer[player].unite({removal.seen.keyBegin(), removal.seen.keyEnd()});
    }

    QSet<Id> players;
    const auto check = [&](const Id &player, const Id &record) {
        if (seenOfPlayer.contains(player) && !seenOfPlayer[player].contains(record))
            players.insert(player);
    };
    for (const Pass &pass : data.passes)
        check(pass.player, pass.id);
    for (const FinishedGame &game : data.games) {
        check(game.x, game.id);
        check(game.o, game.id);
    }
    return players;
}

template <typename Kind>
void leaveOutRecordsOf(const QSet<Id> &players, Table<Kind> &table)
{
    table.removeIf([&players](typename Table<Kind>::iterator record) {
        return players.contains(record->player);
    });
}

} // namespace

CourseReset newCourseReset(const QList<Id> &players, const SaveData &data)
{
    CourseReset reset;
    reset.id = newId();
    reset.players = players;
    listRecordsOfPlayers(data.passes, reset);
    listRecordsOfPlayers(data.lessonProgress, reset);
    listRecordsOfPlayers(data.taskResults, reset);
    // These still count in the score, but no longer give tasks to "Your own mistakes".
    for (const FinishedGame &game : data.games) {
        if (isPlayedByAnyOf(game, players) && (levelFromId(game.x) || levelFromId(game.o)))
            reset.seen[game.id] = game.revision;
    }
    return reset;
}

Removal newRemoval(const QList<Id> &players, const SaveData &data)
{
    Removal removal;
    removal.id = newId();
    removal.players = players;
    for (const Id &player : players)
        removal.seen[player] = data.players.value(player).revision;
    listRecordsOfPlayers(data.passes, removal);
    for (const FinishedGame &game : data.games) {
        if (isPlayedByAnyOf(game, players))
            removal.seen[game.id] = game.revision;
    }
    return removal;
}

ClearedRecords::ClearedRecords(const SaveData &data)
{
    for (const CourseReset &reset : data.courseResets) {
        for (const auto &[id, revision] : reset.seen.asKeyValueRange())
            m_revisions[id] = std::max(m_revisions[id], revision);
    }
}

bool ClearedRecords::contains(const Record &record) const
{
    return record.isRemoved || record.revision <= m_revisions.value(record.id, -1);
}

QSet<Id> removedPlayers(const SaveData &data)
{
    QList<Removal> removals = removalsNotUndone(data);
    if (removals.isEmpty())
        return {};
    followJoins(removals, data);

    const QSet<Id> returning = playersWithUnseenRecords(removals, data);
    QSet<Id> removed;
    for (const Removal &removal : removals) {
        const QSet<Id> players(removal.players.cbegin(), removal.players.cend());
        if (!players.intersects(returning))
            removed.unite(players);
    }
    return removed;
}

Table<PlayerRecord> missingPlayerRecords(const Removal &removal, const SaveData &data)
{
    // A named record is the better one to copy: the others may be from before the guest was named.
    std::optional<PlayerRecord> original;
    for (const Id &player : removal.players) {
        if (data.players.contains(player) && (!original || original->name.isEmpty()))
            original = data.players.value(player);
    }
    if (!original)
        return {};

    Table<PlayerRecord> missing;
    for (const Id &player : removal.players) {
        PlayerRecord copy = *original;
        copy.id = player;
        copy.revision = removal.seen.value(player);
        const bool isOutdatedGuest = data.players.value(player).name.isEmpty()
                                     && data.players.value(player).revision < copy.revision;
        if (!data.players.contains(player) || isOutdatedGuest)
            addRecord(missing, copy);
    }
    return missing;
}

void leaveOutPlayers(const QSet<Id> &players, SaveData &data)
{
    for (const Id &player : players)
        data.players.remove(player);
    leaveOutRecordsOf(players, data.passes);
    leaveOutRecordsOf(players, data.lessonProgress);
    leaveOutRecordsOf(players, data.taskResults);
    data.games.removeIf([&players](Table<FinishedGame>::iterator game) {
        return players.contains(game->x) || players.contains(game->o);
    });
    data.tallies.removeIf([&players](Table<Tally>::iterator tally) {
        return players.contains(tally->first) || players.contains(tally->second);
    });
}
