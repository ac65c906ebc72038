#pragma once

#include "core/board.h"

// One move in a line of play, and the one thing that it does.
struct Step
{
    enum Kind {
        // By the winner.
        Threatens, // lines[0]
        Forks,     // lines[0] and lines[1]
        Wins,      // on lines[0]
        // By the loser.
        BlocksOne, // lines[0], of a fork
        Tries,     // with nothing to block yet
        // By either.
        Blocks, // lines[0]
    };

    Kind kind;
    Mark player;
    Cell move;
    std::vector<Line> lines;
};

// How the player to move, who must be able to force a win, does so against the best defence.
std::vector<Step> winningPlay(Board board);
