#pragma once

#include "model/course/progressreader.h"

// A file that the player has chosen to restore.
struct Backup
{
    ParsedSave reading;
    std::optional<FileError> error; // why it cannot be read at all

    static Backup read(const QString &path);
    bool canBeRestored() const { return !error && !reading.isSomeOtherFile(); }
};

// Writes and restores backups. storage/restore.h has the rules.
class Backups
{
public:
    // What a restore has added.
    struct Counts
    {
        qsizetype players = 0;
        qsizetype games = 0;
        qsizetype lessons = 0;
        qsizetype medals = 0;
    };

    Backups(Storage &storage, const Roster &roster, const ProgressReader &progressReader);

    std::optional<FileError> write(const QString &path) const;
    // Those who have been removed here, or have started over, since the backup was made. There is
    // one record for each person.
    QList<PlayerRecord> clearedPlayersIn(const Backup &backup) const;
    // Unless bringsPlayersBack is set, it skips those players' records. Returns nullopt if the
    // backup had nothing to add.
    std::optional<Counts> restore(const Backup &backup, bool bringsPlayersBack);

private:
    Counts count() const;

    Storage &m_storage;
    const Roster &m_roster;
    const ProgressReader &m_progressReader;
};
