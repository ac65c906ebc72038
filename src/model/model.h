#pragma once

#include "model/course/course.h"
#include "model/match.h"
#include "model/pastgames.h"
#include "model/players/backups.h"

// All the parts of the model that one window shows. Each uses only those above it.
struct Model
{
    Model(const QString &pathOfSave, const ComputerSetup &computerSetup);
    ~Model();

    ComputerSetup computer;
    Storage storage;
    Roster roster;
    Seats seats;
    Scores scores;
    PastGames pastGames;
    ProgressReader progressReader;
    Backups backups;
    Course course;
    Match match;
};
