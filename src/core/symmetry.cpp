#include "core/symmetry.h"

#include <algorithm>

Cells transformed(Cells moves, int symmetry)
{
    // Where cells 1 to 9 end up.
    constexpr std::array<Cell, 9> quarterTurn{3, 6, 9, 2, 5, 8, 1, 4, 7};
    constexpr std::array<Cell, 9> mirror{3, 2, 1, 6, 5, 4, 9, 8, 7};
    for (Cell &cell : moves) {
        for (int turn = 0; turn < symmetry % 4; ++turn)
            cell = quarterTurn.at(cell - 1);
        if (symmetry >= 4)
            cell = mirror.at(cell - 1);
    }
    return moves;
}

std::string shapeOf(const Cells &moves)
{
    std::array<std::string, symmetryCount> texts;
    for (int symmetry = 0; symmetry < symmetryCount; ++symmetry)
        texts.at(symmetry) = Board::fromMoves(transformed(moves, symmetry)).value().toText();
    return *std::min_element(texts.begin(), texts.end());
}
