#pragma once

#include "model/exploration.h"
#include "model/model.h"
#include "model/storage/settings.h"
#include "view/sound/soundtrack.h"

class ModeStack;

// What the player has left behind in a mode, and Undo can bring back until the program ends.
struct Shelf
{
    std::optional<Exploration::State> exploration;
    std::optional<Board> setUp;
    bool isSetUpLater = false; // it was put here after the exploration
    // The changes that would undo what was done in Past Games, oldest first.
    QList<SaveData> inPastGames;
};

// What the window lends to every mode.
struct Context
{
    Model &model;
    Settings &settings;
    Soundtrack &soundtrack;
    Shelf &shelf;
    ModeStack &modes;
};
