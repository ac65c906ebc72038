#include "core/solver.h"

#include "core/choosing.h"

namespace {

// Higher is better: win soon, and if you must lose, lose late.
int rank(const Forecast &forecast)
{
    if (forecast.outlook == Outlook::Draw)
        return 0;
    const int urgency = 10 - forecast.movesLeft;
    return forecast.outlook == Outlook::Win ? urgency : -urgency;
}

Outlook opposite(Outlook outlook)
{
    if (outlook == Outlook::Draw)
        return outlook;
    return outlook == Outlook::Win ? Outlook::Loss : Outlook::Win;
}

} // namespace

// Minimax: a position is worth what its best move is worth...
Forecast forecast(const Board &board)
{
    // Many games pass through one position. Remembering makes this 5,478 steps, not half a million.
    // Each thread has its own table, so no lock is needed.
    thread_local std::vector<std::optional<Forecast>> known(Board::codeCount);
    std::optional<Forecast> &answer = known.at(board.code());
    if (answer)
        return *answer;

    if (board.isOver()) // a winner is the player who has just moved
        answer = {board.winner() ? Outlook::Loss : Outlook::Draw, 0};
    else
        answer = forecastOfMove(board, bestMoves(board).front());
    return *answer;
}

// ...and a move is worth the opposite of the position that it leaves to the other player.
Forecast forecastOfMove(const Board &board, Cell cell)
{
    const Forecast theirs = forecast(board.after(cell));
    return {opposite(theirs.outlook), theirs.movesLeft + 1};
}

Cells bestMoves(const Board &board)
{
    return highestScoring(board.emptyCells(),
                          [&](Cell cell) { return rank(forecastOfMove(board, cell)); });
}

Cells safeMoves(const Board &board)
{
    return cellsWhere(board.emptyCells(), [&](Cell cell) {
        return forecastOfMove(board, cell).outlook != Outlook::Loss;
    });
}
