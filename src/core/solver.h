#pragma once

#include "core/board.h"

enum class Outlook { Loss, Draw, Win };

// How a game ends for one player, if both play their best from here on.
struct Forecast
{
    Outlook outlook;
    int movesLeft; // by both players together

    bool operator==(const Forecast &) const = default;
};

// Both are for the player whose turn it is on that board.
Forecast forecast(const Board &board);
Forecast forecastOfMove(const Board &board, Cell cell);

// The moves that win fastest; or else all that draw; or else those that lose slowest.
Cells bestMoves(const Board &board);
// The moves that do not lose.
Cells safeMoves(const Board &board);
