#pragma once

#include "core/choosing.h"
#include "core/symmetry.h"

#include <map>

// A trap is a position with nothing to win or block, in which some move loses.
bool isTrap(const Board &board);
// A slip is a losing move, or a missed win or block.
bool isSlip(const Board &board, Cell move);

// What the final test remembers of one learner's whole games. The learner has passed with a mark
// when nobody can beat a player who wins, blocks, and otherwise chooses as the learner did.
struct FinalTestRecord
{
    struct Choice
    {
        Shape leadsTo;
        int times = 0; // that the position has been answered safely

        bool operator==(const Choice &) const = default;
    };

    std::map<Shape, Choice> choices; // the latest in each position
    Shapes failed;                   // traps that must be answered twice
    // The game in hand.
    Mark learner = Mark::X;
    Cells moves;

    // The traps that an opponent could still lead the learner into.
    Shapes owedAs(Mark mark) const;
    int trapsOwed() const; // with both marks
    // Notes the learner's move. After a slip, the games with that mark begin again.
    void answer(const Board &board, Cell move);
    Cell computersMove(const Board &board, Random &random) const;
    bool operator==(const FinalTestRecord &) const = default;
};
