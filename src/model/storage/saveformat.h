#pragma once

#include "model/storage/atomicfile.h"
#include "model/storage/records.h"

#include <QByteArray>

// The saved file's format, as docs/save-format.md describes it.

inline constexpr int formatVersion = 7;
inline constexpr qint64 maxSaveSize = 67'108'864;

struct ParsedSave
{
    SaveData data = {}; // the valid parts; none, if a newer version of the game wrote the file
    QList<FileError> errors = {};
    qint64 version = formatVersion;
    bool isBrokenJson = false; // it begins as a save does, but is not valid JSON

    // True if it has no players or games, and is not just an empty save.
    bool isSomeOtherFile() const
    {
        const bool isEmptySave = errors.isEmpty() && version == formatVersion;
        return data.players.isEmpty() && data.games.isEmpty() && !isEmptySave;
    }
};

// Both save.json and session.json have this format.
ParsedSave fromJson(const QByteArray &bytes);
// It leaves out the player records of those who have been removed, which erases their names.
QByteArray toJson(const SaveData &data);

// Each record is one line of the file.
QByteArray lineOf(const PlayerRecord &player);
QByteArray lineOf(const Pass &pass);
QByteArray lineOf(const LessonProgress &progress);
QByteArray lineOf(const TaskResult &result);
QByteArray lineOf(const CourseReset &reset);
QByteArray lineOf(const Removal &removal);
QByteArray lineOf(const SessionState &state);
QByteArray lineOf(const OpenGame &game);
QByteArray lineOf(const Tally &tally);
QByteArray lineOf(const ScoreReset &reset);
QByteArray lineOf(const GameDeletion &deletion);
QByteArray lineOf(const FinishedGame &game);
