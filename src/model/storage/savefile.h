#pragma once

#include "model/storage/saveformat.h"

#include <QDateTime>

// What a look at the file has brought.
struct Arrival
{
    SaveData taken = {}; // the records that were new or revised
    FileFaults faults = {};
    // The change that would bring back those who are whole in a copy, but have been removed here
    // or have started over; and their names.
    SaveData revival = {};
    QStringList namesToRevive = {};
    QStringList conflictedCopies = {}; // the names of those that had something new
    bool hasOldTotals = false;         // from format 1 to 4, added to a save that had players
};

// Merges what has been read from some file into the data, and notes what that has brought.
void takeIn(SaveReading reading, SaveData &data, Arrival &arrival);

// The file that all windows share. It keeps the records a second time, so that the thread that
// writes them shares nothing with the window's.
class SaveFile
{
public:
    explicit SaveFile(const QString &path);

    // Before the other thread starts. It gives all the records, and whether a write is due.
    SaveData open(bool &needsWriting);
    // Adds the change, takes in what others have saved, and writes the file if it lacks anything.
    Arrival update(const SaveData &change);

private:
    struct Found
    {
        std::optional<QByteArray> bytes = {};
        SaveReading reading = {}; // left empty if the bytes are the ones that are known
        FileFaults faults = {};
    };

    Found read() const;
    void takeInConflictedCopies(Arrival &arrival);
    void write(Found &found);

    WholeFile m_file;
    SaveData m_data;
    bool m_hasUnsaved = false;
    std::optional<QByteArray> m_knownBytes; // of the file, when it was last merged or written
    QHash<QString, QDateTime> m_knownCopies;
};
