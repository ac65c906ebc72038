#pragma once

#include "model/storage/recordfile.h"

#include <QDateTime>

// What merging the files has found.
struct MergeResult
{
    SaveData taken = {}; // the records that were new or revised
    FileErrors errors = {};
    QStringList conflictedCopies = {}; // the names of those that had something new
    bool hasOldTotals = false;         // from format 1 to 4, added to a save that had players
};

// The two files that all the windows of one computer share. save.json may be synced with other
// computers, and session.json is not. This class keeps its own copy of the records, so that the
// thread that writes them shares nothing with the window's.
class SaveFile
{
public:
    explicit SaveFile(const QString &path);

    // Gives all the records. Call it before the other thread starts.
    SaveData open();
    bool needsWriting() const { return m_save.isOutdated() || m_session.isOutdated(); }
    // Adds the change, merges what others have saved, and writes each file that lacks anything.
    MergeResult update(const SaveData &change);

private:
    void mergeFile(ParsedSave reading, MergeResult &result);
    void mergeConflictedCopies(MergeResult &result);
    void write(RecordFile::Contents &save, RecordFile::Contents &session);

    RecordFile m_save;
    RecordFile m_session;
    SaveData m_data;
    QHash<QString, QDateTime> m_knownCopies;
};
