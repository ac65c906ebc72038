#pragma once

#include "view/board/cellstate.h"
#include "view/screens/explanation.h"
#include "view/text/playertext.h"
#include "view/widgets/meterview.h"
#include "view/widgets/resultbanner.h"

// What a mode wants the rest of the window to show. It is worked out afresh after every change, so
// no word in it can outlive its position, language or numbering.
struct Scene
{
    BoardMode board = BoardMode::Play;
    PlayerText players;
    // Who has sat down for the next game. Only the game that counts has seats.
    std::optional<PlayerText> seated;
    // The name on a learner's card. The coach calls them "you" all the same.
    QString learner;
    Score score;
    QString progress;    // stands in for the score
    QList<Meter> meters; // go under the progress, beside the learner's card
    QString caption;     // stands in for the turn or the result
    Result result;
    QString notice;
    // These two are shown only while there is nothing else to say.
    QString prompt;
    QString tip;
    CoachMessage coach;
    std::optional<Mark> subject; // whose move the coach is speaking of

    // For the ear alone.
    QString wayOn; // the eye can see the buttons
    QString spokenScore;
    QString task;        // what the learner is asked to do, whatever the coach has said since
    bool isTask = false; // its question and verdict take the place of the turn and the result

    // Which items of the menus apply.
    bool canUndo = false;
    bool canRedo = false;
    bool allowsHelp = true;
    bool hasCard = false;
};

// How much of a scene a screen reader should be told.
enum class Narration {
    Nothing,
    Status,
    Coach,
    StatusAndCoach,
    Board,      // with the status
    Everything, // the progress, the coach, the board and the status
};
