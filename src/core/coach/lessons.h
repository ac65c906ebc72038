#pragma once

#include "core/coach/ladder.h"
#include "core/coach/tasks.h"
#include "core/opponent.h"
#include "core/symmetry.h"

#include <array>
#include <optional>
#include <string_view>

enum class Lesson {
    Win,
    Block,
    Centre,
    Side,
    Corner,
    FinalTest,
    MakeFork,
    StopFork,
    WinInThree,
    Opening,
    Traps,
    Mistakes,
};

// Describes one lesson. Its text is in view/text/lessontext.cpp.
struct LessonPlan
{
    Lesson lesson;
    std::u16string_view key; // stands for the lesson in the saved file, so it never changes

    std::optional<Rung> rung = {}; // if set, the ladder gives its tasks and answers
    std::string_view example = {}; // the board that it opens with, if it has a worked example

    // Any other lesson names a function that finds its tasks, and one that judges a move.
    Shapes (*findTasks)() = nullptr;
    bool (*isRight)(const Board &board, Cell move) = nullptr;

    int roundLength = 5;      // how many tasks pass the lesson
    bool isPlayedOut = false; // a task goes on to the end of the game, not just for one move
};

// In the order of the course: the rungs, the final test, and then the practice lessons.
inline constexpr std::array allLessons{
    LessonPlan{.lesson = Lesson::Win,
               .key = u"win",
               .rung = Rung::Win,
               .example = "X.X/.O./..O",
               .roundLength = 3},
    LessonPlan{.lesson = Lesson::Block,
               .key = u"block",
               .rung = Rung::Block,
               .example = "XX./.O./...",
               .roundLength = 3},
    LessonPlan{.lesson = Lesson::Centre,
               .key = u"centre",
               .rung = Rung::Centre,
               .example = "X../.../...",
               .roundLength = 3},
    LessonPlan{.lesson = Lesson::Side,
               .key = u"side",
               .rung = Rung::Side,
               .example = "X../.O./..X",
               .roundLength = 2}, // one for each diagonal
    LessonPlan{.lesson = Lesson::Corner,
               .key = u"corner",
               .rung = Rung::Corner,
               .example = ".../.OX/X..",
               .roundLength = 4},
    LessonPlan{.lesson = Lesson::FinalTest,
               .key = u"proof",
               .roundLength = 45}, // the number of traps; it has whole games, not tasks
    LessonPlan{.lesson = Lesson::MakeFork,
               .key = u"fork",
               .example = "XO./.X./..O",
               .findTasks = forksToMake,
               .isRight = isBestMove,
               .isPlayedOut = true},
    LessonPlan{.lesson = Lesson::StopFork,
               .key = u"stop",
               .example = ".X./XO./...",
               .findTasks = forksToStop,
               .isRight = isBestMove},
    LessonPlan{.lesson = Lesson::WinInThree,
               .key = u"three",
               .example = "XO./.../...",
               .findTasks = winsInThree,
               .isRight = isBestMove,
               .isPlayedOut = true},
    LessonPlan{.lesson = Lesson::Opening,
               .key = u"opening",
               .findTasks = riskyOpenings,
               .isRight = isBestMove,
               .isPlayedOut = true},
    LessonPlan{.lesson = Lesson::Traps,
               .key = u"final", // in format 3 of the file, the traps were the final test
               .findTasks = allTraps,
               .isRight = isAcceptableMove,
               .roundLength = 45},
    LessonPlan{.lesson = Lesson::Mistakes,
               .key = u"mistakes",
               .isRight = isAcceptableMove}, // its tasks come from the learner's own games
};

// Those that can be passed for good. New mistakes can come at any time.
inline constexpr std::array practiceLessons{Lesson::MakeFork, Lesson::StopFork, Lesson::WinInThree,
                                            Lesson::Opening, Lesson::Traps};

const LessonPlan &planOf(Lesson lesson);
Lesson lessonFor(Rung rung);
// The next row of the table. Do not call it for the last lesson.
Lesson lessonAfter(Lesson lesson);
// Whether it is extra practice, which the medal does not require.
bool isPractice(Lesson lesson);

// The positions in which that lesson can ask for a move.
const Shapes &tasksOf(Lesson lesson);
bool isRightAnswer(Lesson lesson, const Board &board, Cell move);
