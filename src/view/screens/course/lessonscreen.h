#pragma once

#include "model/course/taskquiz.h"
#include "view/screens/boardscreen.h"
#include "view/screens/course/autoadvance.h"

#include <memory>

namespace Ui {
class LessonScreen;
}

// A lesson: its worked example, if any, then the tasks. The focus stays on the board, where Enter
// continues.
class LessonScreen : public BoardScreen
{
    Q_OBJECT

public:
    // What follows once it is passed.
    enum AfterPassing { NextLesson, NewGame };

    LessonScreen(const Context &context, Lesson lesson, AfterPassing afterPassing = NextLesson);
    ~LessonScreen() override;

    void undo() override { m_quiz.takeBack(); }
    void recordHelpUsed() override;
    void onEnterPressed() override;
    void onCellPicked(Cell cell) override;

private:
    enum Phase {
        Slide,   // a slide that comes before the example
        Example, // the learner plays a ticked cell
        Asking,
        Wrong,
        Solved,
    };

    void describe(State &state) const override;
    void updateButtons() override;
    bool citesLadder() const override { return m_plan.rung.has_value(); }
    void setPaused(bool isPaused) override;

    Phase phase() const;
    Mark learner() const { return game().position().start.turn(); }
    bool hasNextTask() const;
    bool isJustPassed() const;
    Cells tickedCells() const;
    void showNextSlide();
    void askNext();
    void leaveLesson();
    void announce();
    void updateSteps();

    Explanation slides() const;
    void describeExample(State &state) const;
    void describeSuccess(State &state) const;
    QString question() const;
    QString primaryButtonText() const;
    CoachMessage whileAsking() const;
    CoachMessage afterMistake() const;

    std::unique_ptr<Ui::LessonScreen> m_ui;
    const LessonPlan &m_plan;
    Course &m_course;
    AfterPassing m_afterPassing;
    TaskQuiz m_quiz;
    AutoAdvance m_autoAdvance;
    bool m_followsExample = false;
    int m_slide = 0; // of the lead-in
    int m_tasksInRound;
};
