#pragma once

#include "core/coach/verdict.h"

#include <map>

// A move that the coach suggests or predicts. Nobody has played it.
struct PreviewMark
{
    Mark mark;
    int step = 0;             // its number in a line of play, if it is part of one
    bool isPrevented = false; // it will not happen
    bool isGood = false;      // it is one of several good moves

    bool operator==(const PreviewMark &) const = default;
};

// What the coach draws on the board to illustrate one message.
struct BoardOverlay
{
    std::map<Cell, PreviewMark> previews;
    std::vector<Line> lines;
    std::optional<Cell> goodCell;
    std::optional<Cell> badCell;
    Cells erasedCells;     // played moves that are drawn as not played
    bool hidesWin = false; // the explanation has not reached the win

    bool isEmpty() const { return previews.empty() && lines.empty() && !goodCell && !badCell; }
    bool operator==(const BoardOverlay &) const = default;
};

BoardOverlay overlayForMove(Cell move, Mark player);
BoardOverlay overlayForMoves(const Cells &moves, Mark player);
BoardOverlay overlayForReason(const Reason &reason);
// Only the move and its lines, to go with a headline.
BoardOverlay simpleOverlayForReason(const Reason &reason);
BoardOverlay overlayForReview(const Verdict &verdict);
// Shows why a move is wrong. It reveals the right move only for a missed win or block.
BoardOverlay overlayForRefutation(const Verdict &verdict);
// The moves up to steps[index], with the lines of that step only.
BoardOverlay overlayForStep(const std::vector<Step> &steps, size_t index);
