#pragma once

#include "core/coach/rules.h"

enum class Lesson { WinInOne, Block, MakeFork, StopFork, WinInThree, Opening, FinalTest };
inline constexpr std::array lessonsBeforeTest{Lesson::WinInOne,   Lesson::Block,
                                              Lesson::MakeFork,   Lesson::StopFork,
                                              Lesson::WinInThree, Lesson::Opening};
inline constexpr std::array wholeCourse{Lesson::WinInOne, Lesson::Block,      Lesson::MakeFork,
                                        Lesson::StopFork, Lesson::WinInThree, Lesson::Opening,
                                        Lesson::FinalTest};

// A position in which the learner is asked for a move.
struct Task
{
    std::string shape; // its name in the saved progress
    Cells moves;       // one way to reach it
};

// Every position of that kind, once each up to symmetry. The solver finds them.
const std::vector<Task> &tasksOf(Lesson lesson);

bool isRightAnswer(Lesson lesson, const Board &board, Cell move);
// Whether a task goes on to the end of the game, or is done after one right move.
bool isPlayedOut(Lesson lesson);

// The positions that a lesson works through before it asks anything.
std::vector<Cells> examplesOf(Lesson lesson);
