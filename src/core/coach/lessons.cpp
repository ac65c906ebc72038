#include "core/coach/lessons.h"

#include "core/solver.h"
#include "core/symmetry.h"
#include "core/tactics.h"

#include <algorithm>
#include <map>
#include <set>

namespace {

// There must be a right move and a wrong one. Passing over a win on the spot counts as wrong.
bool isWorthPractising(const Board &board)
{
    const Forecast best = forecast(board);
    const Cells moves = board.emptyCells();
    return std::any_of(moves.begin(), moves.end(), [&](Cell move) {
        const Forecast mine = forecastOfMove(board, move);
        return mine.outlook < best.outlook || (best.movesLeft == 1 && mine.movesLeft > 1);
    });
}

Lesson lessonOf(const Board &board)
{
    if (const auto [outlook, movesLeft] = forecast(board); outlook == Outlook::Win) {
        if (movesLeft == 1)
            return Lesson::WinInOne;
        return movesLeft == 3 ? Lesson::MakeFork : Lesson::WinInThree;
    }
    if (!blockingMoves(board).empty())
        return Lesson::Block;
    // It takes two marks and a move to fork, so before then the danger lies further ahead.
    return board.moveCount() < 3 ? Lesson::Opening : Lesson::StopFork;
}

using Syllabus = std::map<Lesson, std::vector<Task>>;

void collect(const Cells &moves, std::set<std::string> &seen, Syllabus &syllabus)
{
    const Board board = Board::fromMoves(moves).value();
    if (board.isOver())
        return;
    const std::string shape = shapeOf(moves);
    if (!seen.insert(shape).second)
        return;
    if (isWorthPractising(board))
        syllabus[lessonOf(board)].push_back({shape, moves});
    for (const Cell cell : board.emptyCells()) {
        Cells longer = moves;
        longer.push_back(cell);
        collect(longer, seen, syllabus);
    }
}

} // namespace

const std::vector<Task> &tasksOf(Lesson lesson)
{
    static Syllabus syllabus;
    if (syllabus.empty()) {
        std::set<std::string> seen;
        collect({}, seen, syllabus);
    }
    return syllabus.at(lesson);
}

bool isPlayedOut(Lesson lesson)
{
    return lesson != Lesson::Block && lesson != Lesson::StopFork;
}
