#pragma once

#include "model/storage/records.h"

#include <QFileInfo>

// Finds copies of the save file in its folder.

// Conflict copies left by a sync program when two computers have both changed the file.
QFileInfoList conflictedCopiesOf(const QString &path);
// The game's copies of old or damaged saves that may contain that name or those players.
QStringList findOldSavesWith(const QString &name, const QList<Id> &players, const QString &path);
