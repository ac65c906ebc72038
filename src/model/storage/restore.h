#pragma once

#include "model/storage/records.h"

// The rules for restoring a backup. Unlike a sync, it only adds: it never hides or renames anything
// that this computer shows now.

// Those who have been removed here, or have started over, but are still whole in the backup.
struct ClearedPlayers
{
    QList<PlayerRecord> players; // as the backup has them
    SaveData change;             // it undoes each of those removals and course resets
};

ClearedPlayers findClearedPlayers(const SaveData &backup, const SaveData &here);
SaveData recordsToRestore(const SaveData &backup, const SaveData &here);
