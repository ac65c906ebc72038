#include "core/solver.h"

#include "core/choosing.h"

#include <unordered_map>

namespace {

// Higher is better: win soon, and if you must lose, lose late.
int rank(const Forecast &forecast)
{
    if (forecast.result == Result::Draw)
        return 0;
    const int urgency = 10 - forecast.movesLeft;
    return forecast.result == Result::Win ? urgency : -urgency;
}

Result opposite(Result result)
{
    if (result == Result::Draw)
        return result;
    return result == Result::Win ? Result::Loss : Result::Win;
}

} // namespace

// Minimax: a position is worth what its best move is worth...
Forecast forecast(const Board &board)
{
    // Many games pass through one position. Remembering makes this 5,478 steps, not half a million.
    static std::unordered_map<int, Forecast> known;
    if (const auto found = known.find(board.code()); found != known.end())
        return found->second;

    // If there is a winner, it is the player who has just moved.
    Forecast answer{board.winner() ? Result::Loss : Result::Draw, 0};
    if (!board.isOver())
        answer = forecastOfMove(board, bestMoves(board).front());
    return known[board.code()] = answer;
}

// ...and a move is worth the opposite of the position that it leaves to the other player.
Forecast forecastOfMove(const Board &board, Cell cell)
{
    const Forecast theirs = forecast(board.after(cell));
    return {opposite(theirs.result), theirs.movesLeft + 1};
}

Cells bestMoves(const Board &board)
{
    return highestScoring(board.emptyCells(),
                          [&](Cell cell) { return rank(forecastOfMove(board, cell)); });
}
