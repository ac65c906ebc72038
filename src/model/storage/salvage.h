#pragma once

#include "model/storage/atomicfile.h"

#include <QJsonArray>

// For a saved file that is no longer JSON.

// These are the two most common mistakes when the file is edited by hand.
QByteArray withoutCommentsAndLastCommas(const QByteArray &text);
// Returns every record that parses by itself, and reports the others as errors.
QJsonArray salvageRecords(const QByteArray &text, QList<FileError> &errors);
