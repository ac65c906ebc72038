#pragma once

#include "core/board.h"

// A board, with as much as is known of how it came about: the moves since some start.
struct Position
{
    Board start = {}; // empty, unless it was set up and the order of its marks is unknown
    Cells moves = {};

    Board board() const;
    bool isWholeGame() const { return start == Board(); }
    bool operator==(const Position &) const = default;
};

// Why no game can reach a board.
struct Impossibility
{
    enum Kind { TooManyMarks, OStarted, BothHaveALine, PlayedOnAfterWin };

    Kind kind;
    Mark mark = Mark::X; // who has too many, or who had won
    int surplus = 0;

    bool operator==(const Impossibility &) const = default;
};

std::optional<Impossibility> whyImpossible(const Board &board);
