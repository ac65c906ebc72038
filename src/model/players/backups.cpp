#include "model/players/backups.h"

#include "model/storage/clearing.h"
#include "model/storage/legacy/upgrade.h"
#include "model/storage/restore.h"

#include <QFileInfo>

namespace {

// Every id that those people have in the data.
QSet<Id> allIdsOf(const QList<PlayerRecord> &players, const SaveData &data)
{
    QSet<Person> people;
    for (const PlayerRecord &player : players)
        people.insert(Person::of(player));
    QSet<Id> ids;
    for (const PlayerRecord &player : data.players) {
        if (people.contains(Person::of(player)))
            ids.insert(player.id);
    }
    return ids;
}

bool hasProgressOrGames(const SaveData &data)
{
    const qsizetype progress =
        data.passes.size() + data.lessonProgress.size() + data.taskResults.size();
    return progress + data.games.size() + data.tallies.size() > 0;
}

} // namespace

Backup Backup::read(const QString &path)
{
    Backup backup;
    const std::optional<QByteArray> bytes = AtomicFile(path, maxSaveSize).read(backup.error);
    if (bytes)
        backup.reading = fromJson(*bytes);
    else if (!backup.error)
        backup.error =
            FileError{QT_TRANSLATE_NOOP("FileError", "This file cannot be read: %1"), path};
    if (backup.reading.version > formatVersion)
        backup.error =
            FileError{QT_TRANSLATE_NOOP("FileError", "A newer version of the game wrote %1"), path};
    return backup;
}

Backups::Backups(Storage &storage, const Roster &roster, const ProgressReader &progressReader)
    : m_storage(storage)
    , m_roster(roster)
    , m_progressReader(progressReader)
{
}

std::optional<FileError> Backups::write(const QString &path) const
{
    // Replacing the saved file from here could undo what another window has just written.
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(m_storage.path()))
        return FileError{QT_TRANSLATE_NOOP("FileError", "This is the game's own file: %1"), path};
    return AtomicFile(path, maxSaveSize).write(toJson(m_storage.data().withoutSession()));
}

QList<PlayerRecord> Backups::clearedPlayersIn(const Backup &backup) const
{
    const ClearedPlayers cleared = findClearedPlayers(backup.reading.data, m_storage.data());
    QMap<Person, PlayerRecord> people;
    for (const PlayerRecord &player : cleared.players)
        people[Person::of(player)] = player;
    return people.values();
}

std::optional<Backups::Counts> Backups::restore(const Backup &backup, bool bringsPlayersBack)
{
    const Counts before = count();
    SaveData records = backup.reading.data;
    const ClearedPlayers cleared = findClearedPlayers(records, m_storage.data());
    if (!bringsPlayersBack)
        leaveOutPlayers(allIdsOf(cleared.players, records), records);
    records = recordsToRestore(records, m_storage.data());

    const bool hasOldTotals = backup.reading.version < firstFormatOfRecords
                              && !records.tallies.isEmpty() && before.players > 0;
    m_storage.add(records, hasOldTotals);
    const bool hasBroughtBack = bringsPlayersBack && !cleared.players.isEmpty();
    if (hasBroughtBack)
        m_storage.put(cleared.change);

    const Counts after = count();
    if (!hasBroughtBack && !hasProgressOrGames(records) && after.players == before.players)
        return std::nullopt;
    return Counts{after.players - before.players, after.games - before.games,
                  after.lessons - before.lessons, after.medals - before.medals};
}

Backups::Counts Backups::count() const
{
    const QList<Person> people = m_roster.everyone();
    Counts counts{.players = people.size(), .games = m_storage.data().games.size()};
    for (const Person &person : people) {
        for (const LessonPlan &plan : allLessons) {
            if (!m_progressReader.hasPassed(person, plan.lesson))
                continue;
            if (plan.lesson == Lesson::FinalTest)
                ++counts.medals;
            else
                ++counts.lessons;
        }
    }
    return counts;
}
