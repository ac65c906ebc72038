#include "core/coach/rules.h"

#include "core/choosing.h"
#include "core/tactics.h"

namespace {

constexpr Cell centre = 5;

bool areInLineWith(Mark mark, const Cells &pair, const Board &board)
{
    return std::any_of(allLines.begin(), allLines.end(), [&](const Line &line) {
        const auto isPart = [&](Cell cell) { return contains(pair, cell); };
        const auto isMark = [&](Cell cell) { return board.at(cell) == mark; };
        return std::count_if(line.begin(), line.end(), isPart) == 2
               && std::any_of(line.begin(), line.end(), isMark);
    });
}

// The cells that a rule names, whether or not they are free.
Cells cellsNamedBy(Rule rule, const Board &board)
{
    const Mark me = board.turn();
    const auto isTheirs = [&](Cell cell) { return board.at(cell) == other(me); };
    const Cells theirForks = forkCellsOf(other(me), board);
    switch (rule) {
    case Rule::Centre:
        return board.moveCount() == 1 || board.moveCount() == 2 ? Cells{centre} : Cells();
    case Rule::Corner:
        return isTheirs(centre) ? Cells{1, 3, 7, 9} : Cells();
    case Rule::Side: {
        const bool areOpposite = (isTheirs(1) && isTheirs(9)) || (isTheirs(3) && isTheirs(7));
        return areOpposite && board.at(centre) == me ? Cells{2, 4, 6, 8} : Cells();
    }
    case Rule::Fork:
        return forkingMoves(board);
    case Rule::OneForkCell:
        return theirForks.size() == 1 ? theirForks : Cells();
    case Rule::TwoForkCells:
        return theirForks.size() == 2 && !areInLineWith(me, theirForks, board) ? theirForks
                                                                               : Cells();
    }
    return {};
}

} // namespace

Cells movesByRule(Rule rule, const Board &board)
{
    if (!winningMoves(board).empty() || !blockingMoves(board).empty())
        return {};
    return cellsWhere(cellsNamedBy(rule, board), [&](Cell cell) { return board.canPlay(cell); });
}

std::optional<Rule> ruleFor(const Board &board)
{
    for (const Rule rule : allRules) {
        if (!movesByRule(rule, board).empty())
            return rule;
    }
    return std::nullopt;
}

std::optional<Rule> ruleFor(const Board &board, Cell move)
{
    for (const Rule rule : allRules) {
        if (contains(movesByRule(rule, board), move))
            return rule;
    }
    return std::nullopt;
}
