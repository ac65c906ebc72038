#pragma once

#include "model/storage/records.h"
#include "model/storage/wholefile.h"

#include <QByteArray>

// The saved file's format, as docs/saved-data.md describes it.

inline constexpr int formatVersion = 6;
inline constexpr int firstFormatOfRecords = 5; // those before it kept totals
inline constexpr qint64 largestSave = 67'108'864;

struct SaveReading
{
    SaveData data = {}; // the sound parts; none, if a newer version of the game wrote the file
    QList<Fault> faults = {};
    qint64 version = formatVersion;

    // It has faults, and nothing that anyone has earned.
    bool isSomeOtherFile() const
    {
        return !faults.isEmpty() && data.players.isEmpty() && data.games.isEmpty();
    }
};

SaveReading fromJson(const QByteArray &bytes);
QByteArray toJson(const SaveData &data);

// Each record is one line of the file.
QByteArray lineOf(const PlayerRecord &player);
QByteArray lineOf(const Pass &pass);
QByteArray lineOf(const Run &run);
QByteArray lineOf(const Note &note);
QByteArray lineOf(const Restart &restart);
QByteArray lineOf(const NextStart &start);
QByteArray lineOf(const OpenGame &game);
QByteArray lineOf(const Tally &tally);
QByteArray lineOf(const Reset &reset);
QByteArray lineOf(const Deletion &deletion);
QByteArray lineOf(const FinishedGame &game);
