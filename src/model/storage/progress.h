#pragma once

#include "core/coach/lessons.h"

#include <algorithm>
#include <map>
#include <set>

// How far the learner has come.

// Tasks are named by their shape: see core/symmetry.h.
using Shapes = std::set<std::string>;

struct Attempt
{
    Cells task;
    bool isRight = false;

    bool operator==(const Attempt &) const = default;
};

// Its tasks are lists of moves, turned as the learner sees them.
struct Round
{
    std::vector<Attempt> done;
    std::vector<Cells> toDo; // the first is the task in hand
    bool isMissed = false;   // the task in hand has had help, or a wrong move

    int rightCount() const
    {
        return static_cast<int>(std::count_if(done.begin(), done.end(),
                                              [](const Attempt &each) { return each.isRight; }));
    }
    bool operator==(const Round &) const = default;
};

struct LessonRecord
{
    bool isPassed = false;
    int streak = 0; // right in a row, unaided
    Round round;

    bool operator==(const LessonRecord &) const = default;
};

struct Progress
{
    Shapes solved;
    Shapes missed;   // to be asked again
    Shapes mistakes; // where the learner made a losing move against the computer

    bool hasCourse = false;                 // what follows is not in saves of format 2
    std::map<Lesson, LessonRecord> lessons; // those that have been begun
    Shapes traps;                           // passed in the final test
    std::optional<Lesson> place;

    bool operator==(const Progress &) const = default;
};
