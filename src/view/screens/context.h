#pragma once

#include "model/exploration.h"
#include "model/model.h"
#include "model/storage/settings.h"
#include "view/sound/soundeffects.h"

class ScreenStack;

// What the player has left behind in a mode, and Undo can bring back until the program ends.
struct DraftStore
{
    std::optional<Exploration::State> exploration;
    std::optional<Board> setUp;
    bool isSetUpLater = false; // it was put here after the exploration
    QList<Change> inPastGames; // oldest first
};

// What the window lends to every mode.
struct Context
{
    Model &model;
    Settings &settings;
    SoundEffects &soundEffects;
    DraftStore &drafts;
    ScreenStack &modes;
};
