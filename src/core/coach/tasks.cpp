#include "core/coach/tasks.h"

#include "core/choosing.h"
#include "core/coach/finaltest.h"
#include "core/solver.h"
#include "core/tactics.h"

namespace {

// A task needs a wrong answer: a move that gives away a win or a draw.
bool hasWrongMove(const Board &board)
{
    const Outlook best = forecast(board).outlook;
    const Cells wrong = cellsWhere(
        board.emptyCells(), [&](Cell move) { return forecastOfMove(board, move).outlook < best; });
    return !wrong.empty();
}

// Adds the shape of every open position that can follow from that board.
void collectShapes(const Board &board, Shapes &shapes)
{
    if (board.isOver() || shapes.contains(shapeOf(board)))
        return;
    shapes.insert(shapeOf(board));
    for (const Cell move : board.emptyCells())
        collectShapes(board.after(move), shapes);
}

// Every position that matches and has a wrong move.
Shapes positionsWhere(bool (*isWanted)(const Board &board))
{
    Shapes all;
    collectShapes(Board(), all);
    Shapes wanted;
    for (const Shape &shape : all) {
        const Board board = Board::fromText(shape).value();
        if (isWanted(board) && hasWrongMove(board))
            wanted.insert(shape);
    }
    return wanted;
}

// A forecast counts the moves of both players: the fork, their block, and the win.
bool hasForkToMake(const Board &board)
{
    return forecast(board) == Forecast{Outlook::Win, 3};
}

bool hasWinInThree(const Board &board)
{
    return forecast(board) == Forecast{Outlook::Win, 5};
}

bool isDrawnWithNothingToBlock(const Board &board)
{
    return forecast(board).outlook == Outlook::Draw && blockingMoves(board).empty();
}

// It takes two marks and a move to fork, so before the fourth move the danger lies further ahead.
bool hasForkToStop(const Board &board)
{
    return isDrawnWithNothingToBlock(board) && board.moveCount() >= 3;
}

bool isOpening(const Board &board)
{
    return isDrawnWithNothingToBlock(board) && board.moveCount() < 3;
}

// Sides and corners are asked about only where they matter.
bool isWorthAsking(const Board &board, const Advice &advice)
{
    const bool isSideOrCorner = advice.rung == Rung::Side || advice.rung == Rung::Corner;
    if (isSideOrCorner && !isTrap(board))
        return false;
    return advice.moves != board.emptyCells();
}

// Walks every game in which the learner follows the ladder, and the opponent plays anything.
void collectRung(Rung rung, const Board &board, Mark learner, Shapes &tasks)
{
    if (board.isOver())
        return;
    Cells moves = board.emptyCells();
    if (board.turn() == learner) {
        const Advice advice = ladderAdvice(board);
        if (advice.rung == rung && isWorthAsking(board, advice))
            tasks.insert(shapeOf(board));
        moves = advice.moves;
    }
    for (const Cell move : moves)
        collectRung(rung, board.after(move), learner, tasks);
}

} // namespace

Shapes tasksOnRung(Rung rung)
{
    Shapes tasks;
    collectRung(rung, Board(), Mark::X, tasks);
    collectRung(rung, Board(), Mark::O, tasks);
    return tasks;
}

Shapes forksToMake()
{
    return positionsWhere(hasForkToMake);
}

Shapes forksToStop()
{
    return positionsWhere(hasForkToStop);
}

Shapes winsInThree()
{
    return positionsWhere(hasWinInThree);
}

Shapes riskyOpenings()
{
    return positionsWhere(isOpening);
}

// Before the final test is begun, every trap is still to be passed.
Shapes allTraps()
{
    const FinalTestRecord notBegun;
    Shapes traps = notBegun.trapsLeftFor(Mark::X);
    traps.merge(notBegun.trapsLeftFor(Mark::O));
    return traps;
}

bool isBestMove(const Board &board, Cell move)
{
    return contains(bestMoves(board), move);
}

bool isAcceptableMove(const Board &board, Cell move)
{
    return !isBlunder(board, move);
}
