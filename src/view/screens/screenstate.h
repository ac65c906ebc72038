#pragma once

#include "model/lineup.h"
#include "view/widgets/messages.h"

// What a screen reader says in addition to the visible text.
struct Speech
{
    QString heading;     // comes first when the whole screen is read out
    QString coach;       // the coach's full sentences, where the bubble has only a headline
    QString task;        // what the learner is asked to do, whatever the coach has said since
    QString score;       // as a sentence
    QString instruction; // such as "Press Enter to continue", since the buttons cannot be seen
    bool isQuiz = false; // then the turn and the result are not announced after each move
};

// Which menu actions apply. ActionRules explains the others to the player.
struct AvailableActions
{
    bool canUndo = false;
    bool canRedo = false;
    bool canCopy = false;
    bool canHint = false;
    bool canResetScore = false;
    bool allowsHelp = true;
    bool showsOwnGame = false; // a game, which can be reviewed once it is over
    bool isExploring = false;
};

// What a screen tells the window. It is worked out again after every change, so its text always
// matches the position and the language.
struct ScreenState
{
    Lineup lineup;  // who plays, for the status bar and the screen reader
    QString status; // leave it empty, and the status bar shows the turn or the result
    bool showsStatusDetail = true;
    Messages messages;
    Speech speech;
    AvailableActions actions;
};

// Which parts of the state a screen reader speaks after a change.
enum class Narration {
    Nothing,
    Status,
    Coach,
    StatusAndCoach,
    Board,      // with the status
    Everything, // the heading, the coach, the board and the status
};
