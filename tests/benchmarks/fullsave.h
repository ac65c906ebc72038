#pragma once

#include "core/coach/lessons.h"
#include "model/storage/saveformat.h"

// The whole course, a hundred past games and, if it has moves, a game against Perfect.
inline QByteArray fullSave(const Cells &moves)
{
    SaveData data;
    if (!moves.empty())
        data.game = {Opponent::Perfect, Side::X, Mark::X, moves};
    for (auto &[opponent, score] : data.scores)
        score = {12'345, 12'345, 12'345};
    for (const Lesson lesson : lessonsBeforeTest) {
        for (const Task &task : tasksOf(lesson))
            data.progress.solved.insert(task.shape);
    }
    data.progress.missed = data.progress.solved;
    data.progress.hasCourse = true;
    for (const Lesson lesson : wholeCourse)
        data.progress.lessons[lesson].isPassed = true;
    for (const Task &trap : tasksOf(Lesson::FinalTest))
        data.progress.traps.insert(trap.shape);
    data.pastGames.assign(mostPastGames, {Opponent::Human,
                                          Mark::X,
                                          {"Mina", "Jo"},
                                          {1, 2, 3, 5, 4, 6, 8, 7, 9},
                                          QDateTime::currentDateTimeUtc()});
    return toJson(data);
}
