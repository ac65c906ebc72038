#pragma once

#include "model/storage/jsonpart.h"

// Up to format 5, all of a player's progress was one record, called a place. These functions split
// it into LessonProgress and TaskResult records.

// An id hashed from the content, so reading the same file twice, as when restoring a backup,
// creates no duplicates.
Id idFrom(const QStringList &facts);
void addOldProgress(const Id &player, qint64 revision, const CourseProgress &progress,
                    SaveData &data);
// From a record of format 5.
void readOldProgress(const JsonPart &json, const Record &place, SaveData &data);
