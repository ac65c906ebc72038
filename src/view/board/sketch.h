#pragma once

#include "core/coach/verdict.h"

// What the coach draws on the board to go with its words.
struct Sketch
{
    std::vector<std::pair<Cell, Mark>> ghosts; // moves that it speaks of but nobody has made
    std::vector<std::pair<Line, Mark>> lines;
    std::vector<std::pair<Line, Mark>> laterLines; // of a fork that is still a move away
    std::optional<Cell> goodCell;
    std::optional<Mark> goodFor; // when the rest of the drawing is the other player's plan
    std::optional<Cell> badCell;
    std::optional<Cell> fadedCell; // a move that the drawing supposes was not made

    bool isEmpty() const { return ghosts.empty() && lines.empty() && !goodCell && !badCell; }
};

Sketch sketchOfHint(const Reason &reason);
Sketch sketchOfReview(const Verdict &verdict);
// Shows why a move is wrong without giving the right one away.
Sketch sketchOfRefutation(const Verdict &verdict);
