#pragma once

#include "core/coach/verdict.h"

#include <map>

// A move that the coach speaks of, but that nobody has made.
struct Ghost
{
    Mark mark;
    int step = 0;             // its number in a line of play, if it is part of one
    bool isPrevented = false; // it will not happen
    bool isGood = false;      // it is one of several good moves

    bool operator==(const Ghost &) const = default;
};

// What the coach draws on the board to go with its words. It shows one idea.
struct BoardOverlay
{
    std::map<Cell, Ghost> ghosts;
    std::vector<std::pair<Line, Mark>> lines;
    std::vector<std::pair<Line, Mark>> dottedLines; // of a fork that is not on the board
    std::optional<Cell> goodCell;
    std::optional<Cell> badCell;
    std::optional<Cell> erasedCell; // a move that the drawing supposes was not made
    bool hidesWin = false;          // the coach has yet to come to it

    bool isEmpty() const { return ghosts.empty() && lines.empty() && !goodCell && !badCell; }
    bool operator==(const BoardOverlay &) const = default;
};

BoardOverlay overlayForMove(Cell move, Mark player);
BoardOverlay overlayForMoves(const Cells &moves, Mark player);
BoardOverlay overlayForReason(const Reason &reason);
BoardOverlay overlayForReview(const Verdict &verdict);
// Shows why a move is wrong. It gives the right one away only if there were two in one line.
BoardOverlay overlayForRefutation(const Verdict &verdict);
// The steps up to that one, with the lines of that one alone.
BoardOverlay overlayForStep(const std::vector<Step> &steps, size_t index);
