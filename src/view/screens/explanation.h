#pragma once

#include "view/board/boardoverlay.h"
#include "view/text/coachtext.h"

#include <QList>

// One idea, in words and as a drawing.
struct CoachMessage
{
    QString text;
    BoardOverlay overlay;
    int step = 0; // its number in a line of play, if it is part of one
    int stepCount = 0;
};

// The coach shows the ideas of an explanation one at a time, each on request.
using Explanation = QList<CoachMessage>;

Explanation explainHint(const Board &board, const CoachText &coachText);
// Of a move that has been played: how it loses, and what was better.
Explanation explainWhatGoesWrong(const Board &before, Cell move, const CoachText &coachText);
Explanation explainWhatWasBetter(const Board &before, Cell move, const CoachText &coachText);

// For a wrong answer, with the rung that would have helped. In practice, the learner is left to
// find the right move; on the ladder and in the final test, it is shown.
CoachMessage refute(const Board &before, Cell move, const CoachText &coachText);
CoachMessage correctionOf(const Board &before, Cell move, const CoachText &coachText);
// For a right one.
CoachMessage approve(const Board &before, Cell move, const CoachText &coachText);
