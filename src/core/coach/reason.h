#pragma once

#include "core/board.h"

// Two threats at once.
struct Fork
{
    std::optional<Cell> cell; // the move that makes it, unless it is on the board already
    Line first;
    Line second;
};

// Why a move is good, as facts about the board. The view turns them into words and a drawing.
struct Reason
{
    // When several moves are equally good, the coach prefers the earlier kind: it teaches more.
    enum Kind {
        Wins,            // completes `line`
        Forks,           // makes `fork`
        ForcesThenForks, // threatens `line`; `fork` follows the forced reply
        BlocksThenForks, // blocks `line`; whatever the reply, some fork follows
        LastCell,
        AllDraw,
        Blocks,             // blocks `line`
        TakesForkCell,      // takes the cell of their fork
        ForcesAwayFromFork, // threatens `line`; the forced reply leaves no time for their fork
        OnlySafeMove,
        Safe,              // unlike `unsafeMove`
        LosesToFork,       // blocks `line`, but their fork has another
        LosesToComingFork, // blocks `line`, if there is one, but their fork follows
    };

    Kind kind;
    Mark player;
    Cell move;
    std::optional<Line> line = {};
    std::optional<Cell> reply = {};
    std::optional<Fork> fork = {};
    std::optional<Cell> unsafeMove = {};
    bool isEveryMoveEqual = false;

    bool isWinning() const { return kind <= BlocksThenForks; }
    bool isLosing() const { return kind >= LosesToFork; }
};

// Explains one of the solver's best moves. Some have no simple reason, but at least one always has.
std::optional<Reason> reasonFor(const Board &board, Cell move);

// The best move that is easiest to remember and to explain.
Reason hintFor(const Board &board);
