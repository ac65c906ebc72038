#pragma once

#include "model/storage/records.h"

#include <QFileInfo>

// The other files that can lie beside the saved one.

// Those that a sync program leaves when two computers have both changed the file.
QFileInfoList conflictedCopiesOf(const QString &path);
// Those that the game has set aside, and that may hold that name or one of those players.
QStringList setAsideCopiesWith(const QString &name, const QList<Id> &players, const QString &path);
