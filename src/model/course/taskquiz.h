#pragma once

#include "model/course/quiz.h"

// A lesson's tasks, one by one, against a computer that makes no mistakes.
class TaskQuiz : public Quiz
{
public:
    TaskQuiz(Course &course, Lesson lesson, const ComputerSetup &setup);

    bool isMissed() const { return m_isMissed; }
    // In this round. The current task counts until it is solved.
    int tasksLeft() const;
    // A worked example is played like a task, but is not saved.
    void showExample();
    bool isExample() const { return m_isExample; }
    // Asks the round's next task, or the first of a new round.
    void askNext();
    void takeBack();
    void markMissed();

private:
    State judgeLastMove() override;
    bool hasRoundMovedOn() const;

    Lesson m_lesson;
    Round m_round;
    bool m_isMissed = false;
    bool m_isExample = false;
};
