#pragma once

#include "model/storage/records.h"
#include "model/storage/wholefile.h"

#include <QByteArray>

// The saved file's format, as docs/saved-data.md describes it.

inline constexpr int formatVersion = 7;
inline constexpr qint64 largestSave = 67'108'864;

struct SaveReading
{
    SaveData data = {}; // the sound parts; none, if a newer version of the game wrote the file
    QList<Fault> faults = {};
    qint64 version = formatVersion;
    bool isBrokenJson = false; // it begins as a save does, but is not valid JSON

    // It has nothing that anyone has earned, and it is not just an empty save.
    bool isSomeOtherFile() const
    {
        const bool isEmptySave = faults.isEmpty() && version == formatVersion;
        return data.players.isEmpty() && data.games.isEmpty() && !isEmptySave;
    }
};

// Both save.json and session.json have this format.
SaveReading fromJson(const QByteArray &bytes);
// It leaves out the player records of those who have been removed, which erases their names.
QByteArray toJson(const SaveData &data);

// Each record is one line of the file.
QByteArray lineOf(const PlayerRecord &player);
QByteArray lineOf(const Pass &pass);
QByteArray lineOf(const Run &run);
QByteArray lineOf(const Note &note);
QByteArray lineOf(const CourseReset &reset);
QByteArray lineOf(const Removal &removal);
QByteArray lineOf(const NextStart &start);
QByteArray lineOf(const OpenGame &game);
QByteArray lineOf(const Tally &tally);
QByteArray lineOf(const Reset &reset);
QByteArray lineOf(const Deletion &deletion);
QByteArray lineOf(const FinishedGame &game);
