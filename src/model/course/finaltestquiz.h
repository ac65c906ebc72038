#pragma once

#include "model/course/quiz.h"

// The final test's games. The computer steers them towards the traps.
class FinalTestQuiz : public Quiz
{
public:
    FinalTestQuiz(Course &course, const ComputerSetup &setup);

    // Loads the learner's test, and resumes its current game or starts the next.
    void load();
    void askNext();

    const FinalTestRecord &record() const { return m_record; }
    bool isPassed() const { return m_state == Solved && m_record.trapsLeft() == 0; }
    // After a slip, shows another move in its place, without judging it.
    void showInstead(Cell move);

private:
    State judgeLastMove() override;

    // A copy of its own, so that no other window can change a test that is under way.
    FinalTestRecord m_record;
    QList<LessonProgress> m_continued; // as saved when the test was opened
};
