#include "core/coach/suggestion.h"

#include "core/coach/verdict.h"

#include <map>

namespace {

// Empty for a draw in which the player missed no win and no block.
std::optional<Lesson> lessonForGame(const MissedGame &game)
{
    bool hasMissedWin = false;
    bool hasMissedBlock = false;
    for (const Verdict &verdict : judgeGame(game.moves)) {
        if (verdict.player != game.player)
            continue;
        if (verdict.missedWin)
            hasMissedWin = true;
        if (verdict.missedBlock)
            hasMissedBlock = true;
    }
    if (hasMissedWin)
        return Lesson::Win;
    if (hasMissedBlock)
        return Lesson::Block;
    // Someone who always blocks can lose only to a fork.
    if (Board::fromMoves(game.moves).value().winner())
        return Lesson::StopFork;
    return std::nullopt;
}

} // namespace

Lesson suggestLesson(const std::vector<MissedGame> &games)
{
    std::map<Lesson, int> counts;
    for (const MissedGame &game : games) {
        if (const std::optional<Lesson> lesson = lessonForGame(game))
            ++counts[*lesson];
    }
    // The map is in the order of the course, so the more basic lesson wins a tie.
    Lesson suggestion = Lesson::MakeFork;
    int highestCount = 0;
    for (const auto &[lesson, count] : counts) {
        if (count > highestCount) {
            suggestion = lesson;
            highestCount = count;
        }
    }
    return suggestion;
}
