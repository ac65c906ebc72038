#pragma once

#include "model/storage/savedata.h"
#include "model/storage/trouble.h"

#include <QByteArray>

// The saved file's format, as docs/saved-data.md describes it.

inline constexpr int formatVersion = 3;
inline constexpr qint64 largestSave = 1'048'576;

struct Reading
{
    SaveData data = {}; // the sound parts
    QList<Flaw> flaws = {};
    bool isTooNew = false;
};

Reading fromJson(const QByteArray &bytes);
QByteArray toJson(const SaveData &data);
