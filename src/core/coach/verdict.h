#pragma once

#include "core/coach/reason.h"
#include "core/solver.h"
#include "core/tactics.h"

// The coach's opinion of a move that has been played.
struct Verdict
{
    enum Kind {
        // Mistakes: the move gave away a win or a draw.
        AllowsWin, // the answer now wins for the other player
        MissesWin, // the better move would have won
        // Not mistakes.
        WinsLate, // the better move would have won on the spot
        Wins,
        MakesFork,
        KeepsWin,
        KeepsDraw,
        Draws,
        AlreadyLost,
    };

    Kind kind;
    Mark player;
    Cell move;
    Outlook before;
    Reason better;                // the hint before the move
    std::optional<Reason> answer; // the hint after it, unless the game is over
    std::optional<Fork> fork;     // for MakesFork
    // A threat that the move ignored. It is the simplest explanation, so it is shown first.
    std::optional<Threat> missedWin;
    std::optional<Threat> missedBlock;
    // The other player had two ways to win already, so there was no block to miss.
    std::optional<Fork> facedFork;

    bool isMistake() const { return kind == AllowsWin || kind == MissesWin; }
    bool couldHaveWon() const { return before == Outlook::Win; }
    bool isNowLost() const { return answer && answer->isWinning(); }
};

Verdict judge(const Board &board, Cell move);
std::vector<Verdict> judgeGame(const Cells &moves);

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
