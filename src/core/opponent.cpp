#include "core/opponent.h"

#include "core/solver.h"
#include "core/tactics.h"

#include <cassert>

namespace {

// Probabilities are integers out of 9!. That divides evenly by every number of empty cells, so
// equal chances compare exactly equal.
constexpr int certain = 362'880;

Cells perfectMoves(const Board &board);

// Perfect's chance of winning after this move, if the other player moves at random.
int chanceOfWinning(const Board &board, Cell move)
{
    const Board left = board.after(move);
    if (forecast(left).outlook == Outlook::Loss) // for the other player
        return certain;
    if (left.isOver())
        return 0;
    thread_local std::vector<std::optional<int>> known(Board::codeCount); // as in solver.cpp
    std::optional<int> &chance = known.at(left.code());
    if (chance)
        return *chance;

    const Cells replies = left.emptyCells();
    int sum = 0;
    for (const Cell reply : replies) {
        if (const Board next = left.after(reply); !next.isOver())
            sum += chanceOfWinning(next, perfectMoves(next).front());
    }
    chance = sum / static_cast<int>(replies.size());
    return *chance;
}

// Of the solver's best moves, those that leave the most ways to go wrong. Against a fork every move
// loses, but it still blocks one of the two threats, as a person would.
Cells perfectMoves(const Board &board)
{
    const Cells threatened = blockingMoves(board);
    const Cells best =
        highestScoring(bestMoves(board), [&](Cell cell) { return contains(threatened, cell); });
    return highestScoring(best, [&](Cell cell) { return chanceOfWinning(board, cell); });
}

// The centre or, if that is taken, a corner.
Cells strongFirstMoves(const Board &board)
{
    return board.canPlay(5) ? Cells{5} : Cells{1, 3, 7, 9};
}

// Beginner tries to let a small child win.
Cells beginnersMoves(const Board &board)
{
    Cells moves = board.emptyCells();
    for (const Cells &unwanted : {winningMoves(board), blockingMoves(board)}) {
        const Cells others =
            cellsWhere(moves, [&](Cell cell) { return !contains(unwanted, cell); });
        if (!others.empty())
            moves = others;
    }
    return moves;
}

} // namespace

Cells candidateMoves(Opponent level, const Board &board)
{
    assert(level != Opponent::Human && !board.isOver());
    if (level == Opponent::Perfect)
        return perfectMoves(board);
    if (level == Opponent::Beginner)
        return beginnersMoves(board);

    // Each other level sees more than the level below. None sees a fork coming, so each can be
    // beaten with one.
    Cells moves = winningMoves(board);
    if (moves.empty() && level >= Opponent::Medium)
        moves = blockingMoves(board);
    if (moves.empty() && level >= Opponent::Hard)
        moves = forkingMoves(board);
    if (board.moveCount() < 2 && level >= Opponent::Hard)
        moves = strongFirstMoves(board);
    return moves.empty() ? board.emptyCells() : moves;
}

Cell chooseMove(Opponent level, const Board &board, Random &random)
{
    const Cells moves = candidateMoves(level, board);
    return moves.at(randomBelow(moves.size(), random));
}
