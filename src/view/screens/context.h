#pragma once

#include "model/exploration.h"
#include "model/model.h"
#include "model/storage/settings.h"
#include "view/sound/soundeffects.h"

#include <QUndoStack>

class BoardView;
class Confetti;
class Feedback;
class MessageArea;
class PlayerPrompts;
class Scoreboard;
class ScreenReader;
class ScreenStack;

// Work from screens that have been closed. Undo can bring it back until the program ends.
struct DraftStore
{
    std::optional<Exploration::State> exploration;
    std::optional<Board> setUp;
    bool isSetUpNewer = false; // than the exploration
    QUndoStack pastGameDeletions;
};

// The parts of the program that every screen can use.
struct Context
{
    Model &model;
    Settings &settings;
    DraftStore &drafts;
    ScreenStack &screens;

    // There is only one of each of these widgets, so the board never jumps and a script always
    // finds the right cell1. The active screen places them.
    BoardView &board;
    Scoreboard &scoreboard;
    MessageArea &messages;
    Confetti &confetti;

    Feedback &feedback;
    PlayerPrompts &playerPrompts;
    ScreenReader &screenReader;
    SoundEffects &soundEffects;
};
