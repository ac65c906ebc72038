#pragma once

#include "model/course/progress.h"

#include "core/choosing.h"
#include "support/referee.h"

#include <QMap>
#include <QString>

#include <functional>

// Ways to sit the final test. Each gives the moves that it might make, and asks only the Referee.
using Learner = std::function<Cells(const Board &)>;

namespace Learners {

inline Cells completing(const Board &board, Mark mark)
{
    return cellsWhere(board.emptyCells(),
                      [&](Cell cell) { return board.with(cell, mark).winner() == mark; });
}

inline Cells firstOf(const std::vector<Cells> &choices)
{
    return *std::find_if(choices.begin(), choices.end(),
                         [](const Cells &each) { return !each.empty(); });
}

inline Cells winBlockOr(const Board &board, const Cells &moves)
{
    return firstOf({completing(board, board.turn()), completing(board, other(board.turn())), moves,
                    board.emptyCells()});
}

inline Cells safeIn(const Board &board)
{
    return cellsWhere(board.emptyCells(),
                      [&](Cell cell) { return Referee::valueOfMove(board, cell) >= 0; });
}

inline Cells ladder(const Board &board)
{
    const Cells theirs = cellsWhere({allCells.begin(), allCells.end()}, [&](Cell cell) {
        return board.at(cell) == other(board.turn());
    });
    const auto free = [&](const Cells &cells) {
        return cellsWhere(cells, [&](Cell cell) { return !board.at(cell); });
    };
    const QMap<Cell, Cells> neighbours{
        {1, {2, 4, 5}}, {3, {2, 6, 5}}, {7, {4, 8, 5}}, {9, {6, 8, 5}}};
    const Cells touching = cellsWhere({1, 3, 7, 9}, [&](Cell corner) {
        return !cellsWhere(neighbours[corner], [&](Cell cell) {
                    return contains(theirs, cell);
                }).empty();
    });
    const bool isSurrounded = board.at(5) == board.turn()
                              && ((contains(theirs, 1) && contains(theirs, 9))
                                  || (contains(theirs, 3) && contains(theirs, 7)));
    return winBlockOr(board, firstOf({free({5}), isSurrounded ? free({2, 4, 6, 8}) : Cells(),
                                      free(touching), free({1, 3, 7, 9}), board.emptyCells()}));
}

inline Cells blindToBlocks(const Board &board)
{
    const Cells blocks = completing(board, other(board.turn()));
    const Cells others =
        cellsWhere(board.emptyCells(), [&](Cell cell) { return !contains(blocks, cell); });
    return firstOf(
        {completing(board, board.turn()), blocks.empty() ? ladder(board) : others, blocks});
}

} // namespace Learners

inline Learner learnerNamed(const QString &name)
{
    using namespace Learners;
    const QMap<QString, Learner> all{
        {"ladder", ladder},
        {"safe", [](const Board &board) { return winBlockOr(board, safeIn(board)); }},
        {"guesser", [](const Board &board) { return winBlockOr(board, {}); }},
        {"random", [](const Board &board) { return board.emptyCells(); }},
        {"blind", blindToBlocks}};
    return all[name];
}

inline Cell moveOf(const Learner &learner, const Board &board, Random &random)
{
    const Cells moves = learner(board);
    return moves.at(randomBelow(moves.size(), random));
}

// Has answered every trap safely.
inline CourseProgress progressOfAMedallist()
{
    CourseProgress progress;
    progress.rounds[Lesson::FinalTest] = {};
    for (const Shape &shape : tasksOf(Lesson::Traps)) {
        const Board trap = Board::fromText(shape).value();
        progress.finalTest.answer(trap, Learners::safeIn(trap).front());
    }
    return progress;
}
