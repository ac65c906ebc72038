#include "model/storage/restore.h"

#include "model/storage/clearing.h"
#include "model/storage/legacy/upgrade.h"
#include "model/storage/merge.h"

namespace {

// The players who have a record that counts in the backup, but is hidden or replaced here.
QSet<Id> playersWithClearedProgress(const SaveData &backup, const SaveData &here)
{
    const ClearedRecords clearedInBackup(backup);
    const ClearedRecords clearedHere(here);
    QSet<Id> players;
    const auto check = [&](const auto &tableInBackup, const auto &tableHere) {
        for (const auto &record : tableInBackup) {
            const auto known = tableHere.constFind(record.id);
            const bool isKnown = known != tableHere.cend() && known->revision >= record.revision;
            if (isKnown && clearedHere.contains(*known) && !clearedInBackup.contains(record))
                players.insert(record.player);
        }
    };
    check(backup.passes, here.passes);
    check(backup.lessonProgress, here.lessonProgress);
    check(backup.taskResults, here.taskResults);
    return players;
}

// Those of the ids that are wanted, and that the backup has a player record for.
QList<PlayerRecord> playersIn(const SaveData &backup, const QList<Id> &ids, const QSet<Id> &wanted)
{
    QList<PlayerRecord> players;
    for (const Id &id : ids) {
        if (wanted.contains(id) && backup.players.contains(id))
            players.append(backup.players.value(id));
    }
    return players;
}

SaveData recordsWithNewIds(const SaveData &backup, const SaveData &here)
{
    SaveData added = backup.withoutSession();
    forEachTable([&](auto table) {
        for (const Record &record : here.*table)
            (added.*table).remove(record.id);
    });
    return added;
}

// A record that is known here is replaced only if that adds to it.
void addBetterVersions(const SaveData &backup, const SaveData &here, SaveData &added)
{
    const ClearedRecords clearedInBackup(backup);
    const auto addLater = [&](auto table) {
        for (const auto &record : backup.*table) {
            if (!clearedInBackup.contains(record)
                && isLater(record, (here.*table).value(record.id)))
                addRecord(added.*table, record);
        }
    };
    addLater(&SaveData::passes); // format 6 reused the id of a pass that was earned again
    addLater(&SaveData::lessonProgress);
    addLater(&SaveData::taskResults);
    addLater(&SaveData::tallies);
    leaveOutSmallerTallies(added, here);

    for (const PlayerRecord &player : backup.players) {
        const bool isDamagedHere = here.players.value(player.id).revision == 0;
        if (isDamagedHere)
            addRecord(added.players, player);
    }
}

// Removes the ids that are known here from a record's list. A shortened record gets revision 0, so
// that the complete one replaces it if it ever syncs.
void shorten(Record &record, QList<Id> &ids, const QSet<Id> &known)
{
    if (ids.removeIf([&known](const Id &id) { return known.contains(id); }) > 0)
        record.revision = 0;
}

void shorten(Record &record, QMap<Id, qint64> &seen, const QSet<Id> &known)
{
    if (seen.removeIf(
            [&known](QMap<Id, qint64>::iterator each) { return known.contains(each.key()); })
        > 0)
        record.revision = 0;
}

void limitClearingToNewRecords(const SaveData &backup, const SaveData &here, SaveData &added)
{
    QSet<Id> known;
    forEachTable([&](auto table) {
        for (const Record &record : here.*table)
            known.insert(record.id);
    });
    for (ScoreReset &reset : added.resets)
        shorten(reset, reset.games, known);
    for (GameDeletion &deletion : added.deletions)
        shorten(deletion, deletion.games, known);
    for (CourseReset &reset : added.courseResets)
        shorten(reset, reset.seen, known);

    const QSet<Id> removedInBackup = removedPlayers(backup);
    const QSet<Id> removedHere = removedPlayers(here);
    const auto staysVisible = [&](const Id &player) {
        const bool isVisibleHere = here.players.contains(player) && !removedHere.contains(player);
        return isVisibleHere || !removedInBackup.contains(player);
    };
    added.removals.removeIf([&](Table<Removal>::iterator removal) {
        return std::any_of(removal->players.cbegin(), removal->players.cend(), staysVisible);
    });
}

} // namespace

ClearedPlayers findClearedPlayers(const SaveData &backup, const SaveData &here)
{
    ClearedPlayers cleared;
    const QSet<Id> removed = removedPlayers(here);
    for (const Removal &removal : here.removals) {
        const QList<PlayerRecord> players = playersIn(backup, removal.players, removed);
        if (players.isEmpty())
            continue;
        cleared.players += players;
        addTombstone(cleared.change.removals, removal.id);
        SaveData together = backup;
        together.players.insert(here.players);
        cleared.change.players.insert(missingPlayerRecords(removal, together));
    }

    const QSet<Id> startedOver = playersWithClearedProgress(backup, here);
    for (const CourseReset &reset : here.courseResets) {
        const CourseReset *inBackup = findRecord(backup.courseResets, reset.id);
        const QList<PlayerRecord> players = playersIn(backup, reset.players, startedOver);
        if (players.isEmpty() || (inBackup && inBackup->revision >= reset.revision))
            continue;
        cleared.players += players;
        addTombstone(cleared.change.courseResets, reset.id);
    }
    return cleared;
}

SaveData recordsToRestore(const SaveData &backup, const SaveData &here)
{
    SaveData added = recordsWithNewIds(backup, here);
    addBetterVersions(backup, here, added);
    limitClearingToNewRecords(backup, here, added);
    return added;
}
