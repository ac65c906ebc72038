#include "core/coach/ladder.h"

#include "core/choosing.h"
#include "core/solver.h"
#include "core/tactics.h"

namespace {

Cells emptyAmong(const Cells &cells, const Board &board)
{
    return cellsWhere(cells, [&](Cell cell) { return !board.at(cell); });
}

bool isTheirs(Cell cell, const Board &board)
{
    return board.at(cell) == other(board.turn());
}

Cells sidesIfSurrounded(const Board &board)
{
    const bool haveOppositeCorners =
        (isTheirs(1, board) && isTheirs(9, board)) || (isTheirs(3, board) && isTheirs(7, board));
    if (board.at(5) == board.turn() && haveOppositeCorners)
        return emptyAmong({2, 4, 6, 8}, board);
    return {};
}

// A corner touches two sides along its edges, and the centre at its tip.
bool touchesTheirMark(Cell corner, const Board &board)
{
    const Cell sideInRow = corner == 1 || corner == 3 ? 2 : 8;
    const Cell sideInColumn = corner == 1 || corner == 7 ? 4 : 6;
    return isTheirs(sideInRow, board) || isTheirs(sideInColumn, board) || isTheirs(5, board);
}

Cells bestCorners(const Board &board)
{
    const Cells corners = emptyAmong({1, 3, 7, 9}, board);
    const Cells touching =
        cellsWhere(corners, [&](Cell corner) { return touchesTheirMark(corner, board); });
    return touching.empty() ? corners : touching;
}

} // namespace

Cells movesOnRung(Rung rung, const Board &board)
{
    switch (rung) {
    case Rung::Win:
        return winningMoves(board);
    case Rung::Block:
        return blockingMoves(board);
    case Rung::Centre:
        return emptyAmong({5}, board);
    case Rung::Side:
        return sidesIfSurrounded(board);
    case Rung::Corner:
        return bestCorners(board);
    }
    return {};
}

Advice ladderAdvice(const Board &board)
{
    for (const Rung rung : allRungs) {
        const Cells moves = movesOnRung(rung, board);
        if (!moves.empty())
            return {rung, moves};
    }
    return {std::nullopt, board.emptyCells()};
}

std::optional<Rung> safeRung(const Board &board)
{
    const Advice advice = ladderAdvice(board);
    const Cells safe = safeMoves(board);
    const auto isSafe = [&](Cell move) { return contains(safe, move); };
    return cellsWhere(advice.moves, isSafe) == advice.moves ? advice.rung : std::nullopt;
}
