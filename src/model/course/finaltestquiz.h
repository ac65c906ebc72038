#pragma once

#include "model/course/quiz.h"

// The final test's games. The computer steers them towards the traps.
class FinalTestQuiz : public Quiz
{
public:
    FinalTestQuiz(Course &course, const ComputerSetup &setup);

    // Reads the learner's test from the course, and takes up its game in hand or starts the next.
    void load();
    void askNext();

    const FinalTestRecord &record() const { return m_record; }
    bool isPassed() const { return m_state == Solved && m_record.trapsOwed() == 0; }
    // How far the games with that mark have come. It never falls, until a slip starts them again.
    int percentDone(Mark mark) const { return m_percentDone.at(mark); }
    // After a slip, puts another move in its place, just to look at.
    void showInstead(Cell move);

private:
    State judgeLastMove() override;
    void measureProgress(Mark mark);

    // A copy of its own, so that no other window can change a test that is under way.
    FinalTestRecord m_record;
    QList<LessonProgress> m_continued; // the saved runs, when the test was opened
    std::map<Mark, int> m_percentDone;
};
