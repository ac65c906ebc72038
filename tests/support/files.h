#pragma once

#include "model/storage/merge.h"

#include <QDir>
#include <QFile>

inline QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline void writeFile(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

inline SaveData recordsIn(const QString &path)
{
    const ParsedSave reading = fromJson(contentsOf(path));
    if (!reading.errors.isEmpty() || reading.version > formatVersion)
        qFatal("The game has written a file that it cannot read whole: %s", qPrintable(path));
    return reading.data;
}

// The records of that save.json, and of the session.json beside it.
inline SaveData savedAt(const QString &path)
{
    SaveData data = recordsIn(path);
    const QString session = QFileInfo(path).dir().filePath("session.json");
    if (QFile::exists(session))
        merge(data, recordsIn(session));
    return data;
}

// Of the game that the next start takes up.
inline Cells currentMoves(const SaveData &data)
{
    return data.openGames.value(data.sessionState().game).moves;
}

// A sample of each format that was ever released. These files must never change.
inline QByteArray savedSample(int version)
{
    return contentsOf(QString(FIXTURES "/save-v%1.json").arg(version));
}

inline QByteArray fixture(const QString &name)
{
    return contentsOf(FIXTURES "/" + name);
}
