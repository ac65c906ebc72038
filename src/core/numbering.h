#pragma once

#include "core/board.h"

// Which digit each cell shows:   Reading  1 2 3      Keypad  7 8 9
//                                         4 5 6              4 5 6
//                                         7 8 9              1 2 3
enum class Numbering { Reading, Keypad };

constexpr int numberOf(Cell cell, Numbering numbering)
{
    if (numbering == Numbering::Reading || !isCell(cell))
        return cell;
    const int row = (cell - 1) / 3;
    const int column = (cell - 1) % 3;
    return (2 - row) * 3 + column + 1;
}

// Swapping the top and bottom rows a second time swaps them back.
constexpr Cell cellNumbered(int number, Numbering numbering)
{
    return numberOf(number, numbering);
}
