#include "core/solver.h"

#include "core/choosing.h"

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
    static std::array<std::optional<Forecast>, Board::codeCount> known;
    std::optional<Forecast> &answer = known.at(board.code());
    if (answer)
        return *answer;

    if (board.isOver()) // a winner is the player who has just moved
        answer = {board.winner() ? Result::Loss : Result::Draw, 0};
    else
        answer = forecastOfMove(board, bestMoves(board).front());
    return *answer;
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
