#include "model/storage/savefile.h"

#include "model/storage/copies.h"
#include "model/storage/merge.h"
#include "model/storage/oldguests.h"

#include <QLockFile>

namespace {

// An old file that knows of more resets may still be the older, since format 5 did not count them.
void dropSmallerTotals(SaveData &oldFile, const SaveData &known)
{
    for (const Tally &tally : known.tallies) {
        if (oldFile.tallies.value(tally.id).score.games() < tally.score.games())
            oldFile.tallies.remove(tally.id);
    }
}

} // namespace

void takeIn(SaveReading reading, SaveData &data, Arrival &arrival)
{
    const bool addsOldFile = reading.version < firstFormatOfRecords && !data.players.isEmpty();
    if (addsOldFile) {
        nameUnknownGuests(reading.data, data);
        dropSmallerTotals(reading.data, data);
    }
    const SaveData taken = merge(data, reading.data);
    if (addsOldFile && !taken.tallies.isEmpty())
        arrival.hasOldTotals = true;
    merge(arrival.taken, taken);
}

SaveFile::SaveFile(const QString &path)
    : m_file(path, largestSave)
{
}

SaveData SaveFile::open(bool &needsWriting)
{
    Found found = read();
    m_data = std::move(found.reading.data);
    m_data.dropSpentOpenGames();
    // Faults and an older format are dealt with by update(), which meets them again.
    needsWriting = !found.faults.inContent.isEmpty() || found.faults.inAccess
                   || found.reading.version < formatVersion;
    if (!needsWriting)
        m_knownBytes = found.bytes;
    return m_data;
}

SaveFile::Found SaveFile::read() const
{
    Found found;
    if (m_file.isTooBig()) {
        found.faults.inContent.append(
            {QT_TRANSLATE_NOOP("Fault", "It is over the size limit of %1 bytes."),
             QString::number(largestSave)});
        found.faults.isNothingSound = true;
        return found;
    }
    found.bytes = m_file.read(found.faults.inAccess);
    if (!found.bytes || found.bytes == m_knownBytes)
        return found;
    found.reading = fromJson(*found.bytes);
    found.faults.inContent = found.reading.faults;
    found.faults.isNothingSound = found.reading.data == SaveData();
    if (found.reading.version > formatVersion) {
        found.faults.inAccess = Fault{
            QT_TRANSLATE_NOOP("Fault", "A newer version of the game wrote %1"), m_file.path()};
    }
    return found;
}

// They are the sync program's files, so they are left where they are.
void SaveFile::takeInConflictedCopies(Arrival &arrival)
{
    const QFileInfoList copies = conflictedCopiesOf(m_file.path());
    for (const QFileInfo &copy : copies) {
        if (m_knownCopies.value(copy.filePath()) == copy.lastModified())
            continue;
        std::optional<Fault> fault;
        const std::optional<QByteArray> bytes = WholeFile(copy.filePath(), largestSave).read(fault);
        if (!bytes)
            continue;
        m_knownCopies[copy.filePath()] = copy.lastModified();
        SaveReading reading = fromJson(*bytes);
        if (reading.isSomeOtherFile())
            continue;
        reading.data.starts.clear();
        reading.data.openGames.clear(); // one that has ended here since would be new each time
        const qsizetype before = arrival.taken.size();
        takeIn(reading, m_data, arrival);
        if (arrival.taken.size() > before) {
            arrival.conflictedCopies.append(copy.fileName());
            m_hasUnsaved = true;
        }
    }
}

// It reads, merges and writes under a lock, so that no other window's change comes in between.
Arrival SaveFile::update(const SaveData &change)
{
    Arrival arrival;
    merge(m_data, change);
    m_hasUnsaved = m_hasUnsaved || change != SaveData();
    takeInConflictedCopies(arrival);
    // Most looks find nothing new, and those need no lock.
    std::optional<Fault> fault;
    if (!m_hasUnsaved && m_file.read(fault) == m_knownBytes && !fault)
        return arrival;

    QLockFile lock(m_file.path() + QStringLiteral(".lock"));
    const std::optional<Fault> lockFault = m_file.take(lock);
    Found found = read(); // even with no lock, to find its records and its faults
    takeIn(found.reading, m_data, arrival);
    m_data.dropSpentOpenGames();
    if (!found.faults.inAccess)
        found.faults.inAccess = lockFault;
    if (!found.faults.inAccess)
        write(found);
    m_hasUnsaved = found.faults.inAccess.has_value();
    arrival.faults = found.faults;
    return arrival;
}

// A file that is damaged, or in an older format, is first set aside.
void SaveFile::write(Found &found)
{
    FileFaults &faults = found.faults;
    if (!faults.inContent.isEmpty())
        faults.copyPath = m_file.keepCopy(found.bytes, QStringLiteral("damaged"), faults.inAccess);
    else if (found.reading.version < formatVersion)
        m_file.keepCopy(found.bytes, QStringLiteral("older"), faults.inAccess);
    if (faults.inAccess)
        return;
    const QByteArray bytes = toJson(m_data);
    if (bytes != found.bytes)
        faults.inAccess = m_file.write(bytes);
    if (!faults.inAccess)
        m_knownBytes = bytes;
}
