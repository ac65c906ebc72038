#pragma once

#include "model/storage/atomicfile.h"

#include <QJsonArray>

// For a saved file that is no longer JSON.

// Those are the two slips that an editor of the file most often makes.
QByteArray withoutCommentsAndLastCommas(const QByteArray &text);
// Every record that can be read by itself. Each of the others is noted as a fault.
QJsonArray salvageRecords(const QByteArray &text, QList<FileError> &errors);
