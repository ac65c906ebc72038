#include "core/tactics.h"

#include "core/choosing.h"

namespace {

Cells gapsOf(const std::vector<Threat> &threats)
{
    Cells gaps;
    for (const Threat &threat : threats)
        gaps.push_back(threat.gap);
    return gaps;
}

} // namespace

std::vector<Threat> threatsWith(Mark mark, Cell cell, const Board &board)
{
    std::vector<Threat> threats;
    for (const Line &line : allLines) {
        int own = 0;
        std::optional<Cell> gap;
        for (const Cell each : line) {
            if (each == cell || board.at(each) == mark)
                ++own;
            else if (!board.at(each))
                gap = each;
        }
        if (own == 2 && gap && !contains(gapsOf(threats), *gap))
            threats.push_back({line, *gap});
    }
    return threats;
}

std::vector<Threat> threatsBy(Mark mark, const Board &board)
{
    return threatsWith(mark, 0, board); // 0 adds no mark
}

Cells forkCellsOf(Mark mark, const Board &board)
{
    return cellsWhere(board.emptyCells(),
                      [&](Cell cell) { return threatsWith(mark, cell, board).size() >= 2; });
}

Cells winningMoves(const Board &board)
{
    return gapsOf(threatsBy(board.turn(), board));
}

Cells blockingMoves(const Board &board)
{
    return gapsOf(threatsBy(other(board.turn()), board));
}

Cells forkingMoves(const Board &board)
{
    if (board.isOver())
        return {};
    return cellsWhere(board.emptyCells(), [&](Cell cell) {
        const Board next = board.after(cell);
        return threatsBy(board.turn(), next).size() >= 2 && winningMoves(next).empty();
    });
}
