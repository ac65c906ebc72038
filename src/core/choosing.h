#pragma once

#include "core/board.h"

#include <algorithm>
#include <random>

// Small tools for narrowing down a list of cells.

using Random = std::mt19937;

inline bool contains(const auto &cells, Cell cell)
{
    return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

inline Cells cellsWhere(Cells cells, const auto &isWanted)
{
    std::erase_if(cells, [&](Cell cell) { return !isWanted(cell); });
    return cells;
}

// All the cells that share the highest score.
inline Cells highestScoring(const Cells &cells, const auto &scoreOf)
{
    Cells best;
    best.reserve(cells.size());
    int bestScore = 0;
    for (const Cell cell : cells) {
        const int score = scoreOf(cell);
        if (best.empty() || score > bestScore) {
            best.clear();
            bestScore = score;
        }
        if (score == bestScore)
            best.push_back(cell);
    }
    return best;
}

// The standard distributions differ between compilers. This gives the same numbers everywhere.
inline size_t randomBelow(size_t count, Random &random)
{
    return random() % count;
}
