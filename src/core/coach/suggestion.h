#pragma once

#include "core/coach/lessons.h"

// A finished game that the player did not win.
struct MissedGame
{
    Cells moves;
    Mark player;
};

// The lesson for what went wrong most often: a missed win, a missed block or a fork. If nothing did
// and the games were all draws, it is the lesson that teaches how to win.
Lesson suggestLesson(const std::vector<MissedGame> &games);
