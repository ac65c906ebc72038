#pragma once

#include "model/storage/jsonpart.h"

// Up to format 5, all of a player's progress was kept in one piece, called a place. These take it
// apart into runs and notes.

// Each record's id is made from what it is, and not at random. So reading the same file a second
// time, as when a backup is put back, doubles nothing.
Id idFrom(const QStringList &facts);
void addPlace(const Id &player, qint64 revision, const CourseProgress &progress, SaveData &data);
// From a record of format 5.
void readPlace(const JsonPart &json, const Record &place, SaveData &data);
