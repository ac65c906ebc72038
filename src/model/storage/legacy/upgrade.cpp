#include "model/storage/legacy/upgrade.h"

#include "model/storage/clearing.h"
#include "model/storage/legacy/oldformats.h"
#include "model/storage/legacy/oldguests.h"
#include "model/storage/legacy/places.h"
#include "model/storage/merge.h"

SaveData Upgrade::readTotals(const JsonPart &root)
{
    SaveData data = readOldFormat(root);
    Upgrade(data).finish();
    return data;
}

bool Upgrade::isOldRecord(const QString &kind, const JsonPart &json)
{
    if (kind == u"pass")
        return json[u"player"].isMissing() && json[u"removed"].isMissing();
    return kind == u"restart" || kind == u"place";
}

Upgrade::Upgrade(SaveData &data)
    : m_data(data)
{
}

void Upgrade::readRecord(const QString &kind, const JsonPart &json)
{
    const Record record{json[u"id"].requiredId(), json[u"rev"].revision(),
                        json[u"removed"].toBool()};
    if (record.id.isEmpty())
        return;

    if (kind == u"pass") {
        readPass(json, record);
    } else if (kind == u"restart") {
        json.expect({u"id", u"kind", u"rev", u"removed", u"upto"});
        addRecord(m_restarts, {record, json[u"upto"].revision()});
    } else if (record.isRemoved) { // format 5 started over by removing the place
        json.expect({u"id", u"kind", u"rev", u"removed"});
        const qint64 revision = std::max<qint64>(record.revision, 1);
        addRecord(m_restarts, {{record.id, revision}, revision});
    } else {
        readOldProgress(json, record, m_data);
    }
}

// Its id was the player's, a dash, and the lesson's key.
void Upgrade::readPass(const JsonPart &json, const Record &record)
{
    json.expect({u"id", u"kind", u"rev", u"date"});
    const Id player = record.id.section(u'-', 0, -2);
    const std::optional<Lesson> lesson = valueOf(lessonKeys, record.id.section(u'-', -1));
    if (lesson && !player.isEmpty())
        mergeRecord(m_data.passes, {record, player, *lesson, json[u"date"].text().trimmed()});
    else
        json[u"player"].reject(QT_TRANSLATE_NOOP("FileError", "%1 is missing."));
}

void Upgrade::finish()
{
    giveOldGuestsIdsOfTheirOwn(m_data, m_restarts);
    joinNumberedGuests(m_data);
    addCourseResets();
    addRemovals();
}

void Upgrade::addCourseResets()
{
    for (const OldRestart &restart : std::as_const(m_restarts)) {
        CourseReset reset;
        if (!restart.isRemoved)
            reset = newCourseReset({restart.id}, m_data);
        reset.id = restart.id;
        reset.revision = restart.revision;
        reset.isRemoved = restart.isRemoved;
        reset.seen.removeIf(
            [&restart](QMap<Id, qint64>::iterator seen) { return seen.value() > restart.upTo; });
        mergeRecord(m_data.courseResets, reset);
    }
}

// A removed player was a tombstone.
void Upgrade::addRemovals()
{
    const Table<PlayerRecord> players = m_data.players;
    for (const PlayerRecord &player : players) {
        if (!player.isRemoved)
            continue;
        Removal removal = newRemoval({player.id}, m_data);
        removal.id = player.id;
        removal.revision = player.revision;
        mergeRecord(m_data.removals, removal);
        m_data.players.remove(player.id);
    }
}

// Formats 1 to 5 deleted records for good. So an old copy can have some that a later removal never
// saw, and those must not bring the player back.
void leaveOutOutdated(ParsedSave &oldFile, const SaveData &known)
{
    if (oldFile.version <= firstFormatOfRecords)
        leaveOutPlayers(removedPlayers(known), oldFile.data);
    if (oldFile.version < firstFormatOfRecords)
        leaveOutSmallerTallies(oldFile.data, known);
}

// A tally that knows of more resets may still be the older, since format 5 did not count them.
void leaveOutSmallerTallies(SaveData &other, const SaveData &known)
{
    for (const Tally &tally : known.tallies) {
        if (other.tallies.value(tally.id).score.games() < tally.score.games())
            other.tallies.remove(tally.id);
    }
}
