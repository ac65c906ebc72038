#pragma once

#include "model/storage/savedata.h"

#include <QByteArray>

#include <variant>

// The saved file's format, as docs/saved-data.md describes it.

inline constexpr int formatVersion = 2;
inline constexpr qint64 largestFile = 1'048'576;

enum class FormatError { Damaged, TooNew };

QByteArray toJson(const SaveData &data);
// Accepts a file whole or not at all.
std::variant<SaveData, FormatError> fromJson(const QByteArray &bytes);
