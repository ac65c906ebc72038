#pragma once

#include "core/choosing.h"
#include "core/symmetry.h"

#include <map>

// A trap is a position with nothing to win or block, in which some move loses.
bool isTrap(const Board &board);
// A slip is a losing move, or a missed win or block.
bool isBlunder(const Board &board, Cell move);

// One learner's choices in the final test. The learner has passed as X, or as O, when nobody can
// beat a player who wins, blocks, and otherwise chooses as the learner did.
struct FinalTestRecord
{
    struct Choice
    {
        Shape leadsTo;
        int times = 0; // how often the position has been answered safely

        bool operator==(const Choice &) const = default;
    };

    std::map<Shape, Choice> choices; // the latest in each position
    Shapes failed;                   // traps that must be answered twice
    // The current game.
    Mark learner = Mark::X;
    Cells moves;

    // The traps still to be passed that an opponent could lead the learner into.
    Shapes trapsLeftFor(Mark mark) const;
    int trapsLeft() const; // with both marks
    // Records the learner's move. A slip clears all the choices made with that mark.
    void answer(const Board &board, Cell move);
    Cell computersMove(const Board &board, Random &random) const;
    bool operator==(const FinalTestRecord &) const = default;
};
