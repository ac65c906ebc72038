#include "core/coach/finaltest.h"

#include "core/opponent.h"
#include "core/solver.h"
#include "core/tactics.h"

namespace {

constexpr int outOfReach = 10; // more moves than any game has
using Distances = std::map<Shape, int>;

bool hasNoThreats(const Board &board)
{
    return winningMoves(board).empty() && blockingMoves(board).empty();
}

Cells acceptableMoves(const Board &board)
{
    return cellsWhere(board.emptyCells(), [&](Cell move) { return !isBlunder(board, move); });
}

// The learner's latest choice here. On a symmetrical board, several moves are equivalent to it.
Cells rememberedMoves(const FinalTestRecord &record, const Board &board)
{
    if (!record.choices.contains(shapeOf(board)))
        return {};
    const Shape &leadsTo = record.choices.at(shapeOf(board)).leadsTo;
    return cellsWhere(acceptableMoves(board),
                      [&](Cell move) { return shapeOf(board.after(move)) == leadsTo; });
}

bool isUnpassedTrap(const FinalTestRecord &record, const Board &board)
{
    if (!isTrap(board))
        return false;
    if (rememberedMoves(record, board).empty())
        return true;
    const int timesNeeded = record.failed.contains(shapeOf(board)) ? 2 : 1;
    return record.choices.at(shapeOf(board)).times < timesNeeded;
}

// Searches every game that the learner can get into. Returns the number of moves to the nearest
// trap still to be passed, and stores that distance for each position visited.
int distanceToTrap(const FinalTestRecord &record, const Board &board, Mark learner,
                   Distances &distances)
{
    if (board.isOver())
        return outOfReach;
    const Shape shape = shapeOf(board);
    if (distances.contains(shape))
        return distances[shape];

    Cells moves = board.emptyCells(); // the opponent may play anything
    int nearest = outOfReach;
    if (board.turn() == learner) {
        moves = rememberedMoves(record, board);
        if (moves.empty())
            moves = acceptableMoves(board);
        if (isUnpassedTrap(record, board))
            nearest = 0;
    }
    for (const Cell move : moves)
        nearest =
            std::min(nearest, 1 + distanceToTrap(record, board.after(move), learner, distances));
    distances[shape] = nearest;
    return nearest;
}

} // namespace

bool isTrap(const Board &board)
{
    return hasNoThreats(board) && safeMoves(board) != board.emptyCells();
}

bool isBlunder(const Board &board, Cell move)
{
    const Cells wins = winningMoves(board);
    if (!wins.empty())
        return !contains(wins, move);
    return !contains(safeMoves(board), move); // a missed block loses, so this covers it
}

Shapes FinalTestRecord::trapsLeftFor(Mark mark) const
{
    Distances distances;
    distanceToTrap(*this, Board(), mark, distances);
    Shapes owed;
    for (const auto &[shape, distance] : distances) {
        if (distance == 0)
            owed.insert(shape);
    }
    return owed;
}

int FinalTestRecord::trapsLeft() const
{
    return static_cast<int>(trapsLeftFor(Mark::X).size() + trapsLeftFor(Mark::O).size());
}

void FinalTestRecord::answer(const Board &board, Cell move)
{
    if (isBlunder(board, move)) {
        std::erase_if(choices, [&](const auto &each) {
            return Board::fromText(each.first)->turn() == board.turn();
        });
        if (isTrap(board))
            failed.insert(shapeOf(board));
    } else if (hasNoThreats(board)) {
        Choice &choice = choices[shapeOf(board)];
        choice.leadsTo = shapeOf(board.after(move));
        choice.times = choice.times == 0 ? 1 : 2; // no trap needs more than two
    }
}

// Heads for the nearest trap still to be passed, or plays perfectly if none is reachable.
Cell FinalTestRecord::computersMove(const Board &board, Random &random) const
{
    Distances distances;
    const auto nearness = [&](Cell move) {
        return -distanceToTrap(*this, board.after(move), other(board.turn()), distances);
    };
    const Cells nearest = highestScoring(board.emptyCells(), nearness);
    if (nearness(nearest.front()) == -outOfReach)
        return chooseMove(Opponent::Perfect, board, random);
    return nearest.at(randomBelow(nearest.size(), random));
}
