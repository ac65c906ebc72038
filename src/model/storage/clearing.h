#pragma once

#include "model/storage/records.h"

#include <QSet>

// The rules of Start over and Remove. Neither deletes a record: each adds one that lists what to
// hide. So neither affects results from another computer that have not synced yet.

// Each lists the records that those players have now.
CourseReset newCourseReset(const QList<Id> &players, const SaveData &data);
Removal newRemoval(const QList<Id> &players, const SaveData &data);

// The records that no longer count in the course, because their player has started over.
class ClearedRecords
{
public:
    explicit ClearedRecords(const SaveData &data);

    // A tombstone does not count either.
    bool contains(const Record &record) const;

private:
    QHash<Id, qint64> m_revisions; // each id is hidden up to this revision
};

// The ids of the players who are hidden by a removal.
QSet<Id> removedPlayers(const SaveData &data);

// The file omits a removed person's player records, and the file that brings them back may have
// only some, or old versions. This recreates the rest.
Table<PlayerRecord> missingPlayerRecords(const Removal &removal, const SaveData &data);

// Takes those players out of the data, with their games and lessons.
void leaveOutPlayers(const QSet<Id> &players, SaveData &data);
