#pragma once

#include "core/board.h"

enum class Lesson { WinInOne, Block, MakeFork, StopFork, WinInThree, Opening };
inline constexpr std::array allLessons{Lesson::WinInOne, Lesson::Block,      Lesson::MakeFork,
                                       Lesson::StopFork, Lesson::WinInThree, Lesson::Opening};

// A position to practise.
struct Task
{
    std::string shape; // its name in the saved progress
    Cells moves;       // one way to reach it
};

// Every position of that kind, once each up to symmetry. The solver finds them.
const std::vector<Task> &tasksOf(Lesson lesson);

// Whether a task goes on to the end of the game, or is done after one right move.
bool isPlayedOut(Lesson lesson);
