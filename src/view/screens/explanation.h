#pragma once

#include "view/board/boardoverlay.h"
#include "view/text/coachtext.h"

#include <QList>

// One step of an explanation: text, and a drawing on the board.
struct CoachMessage
{
    QString text; // whole sentences, which name the cells and lines
    BoardOverlay overlay;
    int step = 0; // its number in a line of play, if it is part of one
    int stepCount = 0;
    // If there is one, the bubble shows this, and the text waits for Why?. A screen reader always
    // gets the text.
    BubbleText brief = {};
    bool leadsToBetterMove = false; // Why? ends with what should have been played

    BubbleText bubble() const { return brief.isEmpty() ? BubbleText{.line = text} : brief; }
};

// The coach shows these one at a time, on request.
using Explanation = QList<CoachMessage>;

Explanation explainHint(const Board &board, const CoachText &coachText);
// For a played move: how it loses, and what was better.
Explanation explainWhatGoesWrong(const Board &before, Cell move, const CoachText &coachText);
Explanation explainWhatWasBetter(const Board &before, Cell move, const CoachText &coachText);

CoachMessage reviewOf(const Verdict &verdict, const CoachText &coachText);
// For a wrong answer, with the ladder rule that would have helped. Practice lessons use refute(),
// which leaves the learner to find the right move. Ladder lessons and the final test show it.
CoachMessage refute(const Board &before, Cell move, const CoachText &coachText);
CoachMessage correctionOf(const Board &before, Cell move, const CoachText &coachText);
// For a right answer.
CoachMessage approve(const Board &before, Cell move, const CoachText &coachText);
