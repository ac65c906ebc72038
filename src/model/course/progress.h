#pragma once

#include "core/coach/finaltest.h"
#include "core/coach/lessons.h"

#include <map>

// The tasks of one lesson that have still to be done.
struct Round
{
    std::vector<Board> toDo; // rotated or mirrored as the learner will see them
    bool isMissed = false;   // the first of those has had help, or a wrong move

    bool operator==(const Round &) const = default;
};

// One learner's progress in the course, built from their records. It does not include passes.
struct CourseProgress
{
    Shapes solved;
    Shapes missed;                  // to be asked again
    Shapes mistakes;                // only those that an older format has stored
    Shapes traps;                   // passed in practice
    std::map<Lesson, Round> rounds; // of the lessons that have been begun
    std::optional<Lesson> lastLesson;
    FinalTestRecord finalTest;

    bool operator==(const CourseProgress &) const = default;
};
