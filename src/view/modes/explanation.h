#pragma once

#include "view/board/sketch.h"
#include "view/text/coachwords.h"

#include <QList>

// One idea, in words and as a drawing.
struct Idea
{
    QString words;
    Sketch sketch;
    int step = 0; // its number in a line of play, if it is part of one
    int stepCount = 0;
};

// The coach shows the ideas of an explanation one at a time, each on request.
using Explanation = QList<Idea>;

Explanation explainHint(const Board &board, const CoachWords &words);
// Of a move that has been played: how it loses, and what was better.
Explanation explainWhatGoesWrong(const Board &before, Cell move, const CoachWords &words);
Explanation explainWhatWasBetter(const Board &before, Cell move, const CoachWords &words);

// For a wrong answer, with the rung that would have helped. In practice, the learner is left to
// find the right move; on the ladder and in the final test, it is shown.
Idea refute(const Board &before, Cell move, const CoachWords &words);
Idea correctionOf(const Board &before, Cell move, const CoachWords &words);
// For a right one.
Idea approve(const Board &before, Cell move, const CoachWords &words);
