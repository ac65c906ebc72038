#pragma once

#include "core/board.h"

#include <QString>

#include <set>

inline Board boardOf(std::string_view text)
{
    return Board::fromText(text).value();
}

// "159" means the moves 1, 5 and 9.
inline Cells cellsOf(const QString &digits)
{
    Cells cells;
    for (const QChar digit : digits)
        cells.push_back(digit.digitValue());
    return cells;
}

inline QString textOf(const Board &board)
{
    return QString::fromStdString(board.toText());
}

// Every reachable position, each with one list of moves that leads to it.
inline std::vector<std::pair<Board, Cells>> everyPosition()
{
    std::vector<std::pair<Board, Cells>> found(1);
    std::set<std::string> seen;
    for (size_t next = 0; next < found.size(); ++next) {
        const auto [board, moves] = found[next];
        for (const Cell cell : allCells) {
            if (board.canPlay(cell) && seen.insert(board.after(cell).toText()).second) {
                found.emplace_back(board.after(cell), moves);
                found.back().second.push_back(cell);
            }
        }
    }
    return found;
}

inline std::vector<Board> everyOpenPosition()
{
    std::vector<Board> boards;
    for (const auto &[board, moves] : everyPosition()) {
        if (!board.isOver())
            boards.push_back(board);
    }
    return boards;
}
