#pragma once

#include "model/storage/records.h"

// The rules for restoring a backup. Unlike a sync, it only adds: it never hides or renames anything
// that this computer shows now.

// Players who were removed or started over here, but are intact in the backup.
struct ClearedPlayers
{
    QList<PlayerRecord> players; // as the backup has them
    SaveData change;             // it undoes each of those removals and course resets
};

ClearedPlayers findClearedPlayers(const SaveData &backup, const SaveData &here);
SaveData recordsToRestore(const SaveData &backup, const SaveData &here);
