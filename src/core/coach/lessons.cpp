#include "core/coach/lessons.h"

#include "core/choosing.h"

#include <cassert>
#include <map>

namespace {

size_t rowOf(Lesson lesson)
{
    size_t row = 0;
    while (allLessons.at(row).lesson != lesson)
        ++row;
    return row;
}

Shapes findTasksOf(const LessonPlan &plan)
{
    if (plan.rung)
        return tasksOnRung(*plan.rung);
    if (plan.findTasks)
        return plan.findTasks();
    return {};
}

} // namespace

const LessonPlan &planOf(Lesson lesson)
{
    return allLessons.at(rowOf(lesson));
}

Lesson lessonFor(Rung rung)
{
    size_t row = 0;
    while (allLessons.at(row).rung != rung)
        ++row;
    return allLessons.at(row).lesson;
}

Lesson lessonAfter(Lesson lesson)
{
    return allLessons.at(rowOf(lesson) + 1).lesson;
}

bool isPractice(Lesson lesson)
{
    return !planOf(lesson).rung && lesson != Lesson::FinalTest;
}

const Shapes &tasksOf(Lesson lesson)
{
    // Finding them searches the whole game tree, so they are cached.
    thread_local std::map<Lesson, Shapes> found;
    if (!found.contains(lesson))
        found[lesson] = findTasksOf(planOf(lesson));
    return found[lesson];
}

bool isRightAnswer(Lesson lesson, const Board &board, Cell move)
{
    const LessonPlan &plan = planOf(lesson);
    if (plan.rung)
        return contains(ladderAdvice(board).moves, move);
    assert(plan.isRight);
    return plan.isRight(board, move);
}
