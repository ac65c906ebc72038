#pragma once

#include "core/coach/ladder.h"
#include "core/symmetry.h"

// The functions that the table in lessons.h names.

// Each of these finds the positions that one lesson asks about.
Shapes tasksOnRung(Rung rung);
Shapes forksToMake();
Shapes forksToStop();
Shapes winsInThree();
Shapes riskyOpenings();
Shapes allTraps();

// Each of these says whether a move is a right answer.
bool isBestMove(const Board &board, Cell move);
bool isAcceptableMove(const Board &board, Cell move);
