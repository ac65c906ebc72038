#include "model/storage/savefile.h"

#include "model/storage/clearing.h"
#include "model/storage/copies.h"
#include "model/storage/legacy/upgrade.h"
#include "model/storage/merge.h"

#include <QDir>
#include <QLockFile>

namespace {

// Beside the path itself, even if that is a link into a synced folder.
QString sessionPathFor(const QString &savePath)
{
    return QFileInfo(savePath).dir().filePath(QStringLiteral("session.json"));
}

// For removed players who come back, because they have results that the removal did not list.
SaveData missingRecordsOfReturningPlayers(const SaveData &data)
{
    SaveData missing;
    for (const Removal &removal : data.removals)
        missing.players.insert(missingPlayerRecords(removal, data));
    if (missing.isEmpty())
        return missing;
    const QSet<Id> stillRemoved = removedPlayers(data);
    for (const Id &player : stillRemoved)
        missing.players.remove(player);
    return missing;
}

} // namespace

SaveFile::SaveFile(const QString &path)
    : m_save(path)
    , m_session(sessionPathFor(path))
{
}

SaveData SaveFile::open()
{
    m_data = m_save.open();
    const SaveData session = m_session.open();
    // An older save.json includes the session state. It is used only until session.json exists.
    if (!session.sessionStates.isEmpty())
        m_data.sessionStates.clear();
    merge(m_data, session);
    m_data.pruneOpenGames();
    return m_data;
}

// It reads, merges and writes under a lock, so that no other window's change comes in between.
MergeResult SaveFile::update(const SaveData &change)
{
    MergeResult result;
    merge(m_data, change);
    if (!change.withoutSession().isEmpty())
        m_save.markOutdated();
    if (!change.isEmpty())
        m_session.markOutdated();
    mergeConflictedCopies(result);
    // Most calls find nothing new, and those need no lock.
    if (!needsWriting() && !m_save.hasChangedOnDisk() && !m_session.hasChangedOnDisk())
        return result;

    QLockFile lock(m_save.file().path() + QStringLiteral(".lock"));
    const std::optional<FileError> lockError = m_save.file().acquireLock(lock);
    // Read them even if locking failed, to get their records and errors.
    RecordFile::Contents save = m_save.read();
    RecordFile::Contents session = m_session.read();
    mergeFile(session.reading, result);
    if (!m_data.sessionStates.isEmpty())
        save.reading.data.sessionStates.clear();
    mergeFile(save.reading, result);
    m_data.pruneOpenGames();

    if (!save.errors.accessError)
        save.errors.accessError = lockError;
    if (save.errors.accessError)
        m_save.markOutdated(); // so that the next call tries again
    else
        write(save, session);

    const bool hasSaveError = save.errors.accessError || !save.errors.contentErrors.isEmpty();
    result.errors = hasSaveError ? save.errors : session.errors;
    return result;
}

// A record that moves between the files must reach its new file before it leaves the old one. A
// finished game moves to save.json, and in an upgrade the session moves out of it.
void SaveFile::write(RecordFile::Contents &save, RecordFile::Contents &session)
{
    if (save.reading.version < formatVersion) {
        m_session.markOutdated();
        m_session.write(m_data.session(), session);
        m_save.write(m_data.withoutSession(), save);
        return;
    }
    m_save.write(m_data.withoutSession(), save);
    if (!save.errors.accessError)
        m_session.write(m_data.session(), session);
}

void SaveFile::mergeFile(ParsedSave reading, MergeResult &result)
{
    const bool hasTotals = reading.version < firstFormatOfRecords && !m_data.players.isEmpty();
    leaveOutOutdated(reading, m_data);
    const SaveData taken = merge(m_data, reading.data);
    if (taken.isEmpty())
        return;
    if (hasTotals && !taken.tallies.isEmpty())
        result.hasOldTotals = true;
    merge(result.taken, taken);
    merge(result.taken, merge(m_data, missingRecordsOfReturningPlayers(m_data)));
}

// They are the sync program's files, so they are left where they are.
void SaveFile::mergeConflictedCopies(MergeResult &result)
{
    const QFileInfoList copies = conflictedCopiesOf(m_save.file().path());
    for (const QFileInfo &copy : copies) {
        if (m_knownCopies.value(copy.filePath()) == copy.lastModified())
            continue;
        RecordFile::Contents contents = RecordFile(copy.filePath()).read();
        if (!contents.bytes)
            continue;
        m_knownCopies[copy.filePath()] = copy.lastModified();
        if (contents.reading.isSomeOtherFile())
            continue;

        // The text is compared, since a removed player's record is new each time but never saved.
        const QByteArray before = toJson(m_data);
        contents.reading.data = contents.reading.data.withoutSession();
        mergeFile(contents.reading, result);
        if (toJson(m_data) != before) {
            result.conflictedCopies.append(copy.fileName());
            m_save.markOutdated();
        }
    }
}
