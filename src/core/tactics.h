#pragma once

#include "core/board.h"

// What a person can see on the board without thinking far ahead.

// Two of a player's marks in a line whose third cell is empty.
struct Threat
{
    Line line;
    Cell gap;
};

// One threat for each gap: two lines with the same gap are blocked by one move.
std::vector<Threat> threatsBy(Mark mark, const Board &board);
// The threats that a mark would have if it stood on that empty cell too, whoever's turn it is.
std::vector<Threat> threatsWith(Mark mark, Cell cell, const Board &board);
// Where a mark would make two ways to win, even out of turn.
Cells forkCellsOf(Mark mark, const Board &board);

// These are moves for the player whose turn it is.
Cells winningMoves(const Board &board);
Cells blockingMoves(const Board &board);
// A fork makes two ways to win. It counts only if the other player cannot win first.
Cells forkingMoves(const Board &board);
