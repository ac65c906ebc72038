#include "core/position.h"

Board Position::board() const
{
    Board board = start;
    for (const Cell cell : moves)
        board = board.after(cell);
    return board;
}

std::optional<Impossibility> whyImpossible(const Board &board)
{
    int leadOfX = 0;
    for (const Cell cell : allCells) {
        if (board.at(cell))
            leadOfX += board.at(cell) == Mark::X ? 1 : -1;
    }
    if (leadOfX > 1)
        return Impossibility{Impossibility::TooManyMarks, Mark::X, leadOfX - 1};
    if (leadOfX < -1)
        return Impossibility{Impossibility::TooManyMarks, Mark::O, -leadOfX};
    if (leadOfX == -1)
        return Impossibility{Impossibility::OStarted};

    const std::optional<Mark> winner = board.winner();
    for (const Line &line : board.winningLines()) {
        if (board.at(line.front()) != winner)
            return Impossibility{Impossibility::BothHaveALine};
    }
    // The winner must have moved last. Two lines of one player need no check of their own: five
    // marks can make two only with a cell in common, which may have been the last move.
    if (winner == board.turn())
        return Impossibility{Impossibility::PlayedOnAfterWin, *winner};
    return std::nullopt;
}
