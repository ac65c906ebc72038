#include "core/coach/traps.h"

#include "core/solver.h"
#include "core/symmetry.h"
#include "core/tactics.h"

#include <set>

namespace {

// Follows every game that the learner can get into. The other player may play anything.
void walk(const Cells &moves, Mark learner, std::set<std::string> &seen, std::vector<Task> &traps)
{
    const Board board = Board::fromMoves(moves).value();
    if (board.isOver() || !seen.insert(shapeOf(moves)).second)
        return;

    Cells choices = board.emptyCells();
    if (board.turn() == learner) {
        if (!winningMoves(board).empty())
            return;
        choices = blockingMoves(board);
        if (choices.empty()) {
            choices = safeMoves(board);
            if (choices != board.emptyCells())
                traps.push_back({shapeOf(moves), moves});
        }
    }
    for (const Cell cell : choices)
        walk(withMove(moves, cell), learner, seen, traps);
}

} // namespace

std::vector<Task> findTraps()
{
    std::vector<Task> traps;
    for (const Mark learner : {Mark::X, Mark::O}) {
        std::set<std::string> seen;
        walk({}, learner, seen, traps);
    }
    return traps;
}
