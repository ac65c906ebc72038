#include "core/coach/lessons.h"

#include "core/choosing.h"
#include "core/coach/traps.h"
#include "core/solver.h"
#include "core/symmetry.h"
#include "core/tactics.h"

#include <algorithm>
#include <map>
#include <set>

namespace {

// There must be a right move and a wrong one. Passing over a win on the spot counts as wrong.
bool isWorthAsking(const Board &board)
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
    if (isWorthAsking(board))
        syllabus[lessonOf(board)].push_back({shape, moves});
    for (const Cell cell : board.emptyCells())
        collect(withMove(moves, cell), seen, syllabus);
}

} // namespace

const std::vector<Task> &tasksOf(Lesson lesson)
{
    static Syllabus syllabus;
    if (syllabus.empty()) {
        std::set<std::string> seen;
        collect({}, seen, syllabus);
        syllabus[Lesson::FinalTest] = findTraps();
    }
    return syllabus.at(lesson);
}

bool isRightAnswer(Lesson lesson, const Board &board, Cell move)
{
    return contains(lesson == Lesson::FinalTest ? safeMoves(board) : bestMoves(board), move);
}

bool isPlayedOut(Lesson lesson)
{
    return lesson != Lesson::Block && lesson != Lesson::StopFork && lesson != Lesson::FinalTest;
}

std::vector<Cells> examplesOf(Lesson lesson)
{
    switch (lesson) {
    case Lesson::WinInOne:
        return {{1, 5, 2, 7}};
    case Lesson::Block:
        return {{1, 5, 2}};
    case Lesson::MakeFork:
        return {{1, 2, 5, 9}};
    case Lesson::StopFork:
        return {{6, 5, 8}};
    case Lesson::WinInThree:
        return {{1, 2}};
    case Lesson::Opening: // one for each rule that the lessons before it have not taught
        return {{1}, {5}, {1, 5, 9}, {6, 4, 7}};
    case Lesson::FinalTest:
        break;
    }
    return {};
}
