#include "core/symmetry.h"

#include <map>

Board transformed(const Board &board, int symmetry)
{
    // Where cells 1 to 9 end up.
    constexpr std::array<Cell, 9> quarterTurn{3, 6, 9, 2, 5, 8, 1, 4, 7};
    constexpr std::array<Cell, 9> mirror{3, 2, 1, 6, 5, 4, 9, 8, 7};
    Board result = board;
    for (const Cell from : allCells) {
        Cell to = symmetry >= 4 ? mirror.at(from - 1) : from;
        for (int turn = 0; turn < symmetry % 4; ++turn)
            to = quarterTurn.at(to - 1);
        result = result.with(to, board.at(from));
    }
    return result;
}

Shape shapeOf(const Board &board)
{
    // Cached: the final test needs the same few thousand shapes after every move.
    thread_local std::map<int, Shape> known;
    Shape &first = known[board.code()];
    if (!first.empty())
        return first;
    first = board.toText();
    for (int symmetry = 1; symmetry < symmetryCount; ++symmetry)
        first = std::min(first, transformed(board, symmetry).toText());
    return first;
}
