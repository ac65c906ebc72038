#pragma once

#include "model/course/taskquiz.h"
#include "view/screens/course/autoadvance.h"
#include "view/screens/screen.h"

#include <memory>

namespace Ui {
class LessonScreen;
}

// A lesson: its worked example, if it has one, and then the tasks. The focus stays on the
// board, where Enter goes on.
class LessonScreen : public Screen
{
    Q_OBJECT

public:
    // What follows once it is passed.
    enum AfterPassing { NextLesson, NewGame };

    LessonScreen(const Context &context, Lesson lesson, AfterPassing afterPassing = NextLesson);
    ~LessonScreen() override;

    void undo() override { m_quiz.takeBack(); }
    void recordHelpUsed() override;
    bool isLearnersOwn() const override { return true; }
    void advance() override;
    void pick(Cell cell) override;
    bool takeKey(int key) override { return m_autoAdvance.isTooLate(key); }

private:
    enum Phase {
        LeadIn,  // a slide that comes before the example
        Example, // its ticked cells wait to be played
        Asking,
        Wrong,
        Solved,
    };

    Scene plainScene(const CoachText &coachText) const override;
    void retranslate() override;
    void updatePanel() override;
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

    Explanation leadIn(const CoachText &coachText) const;
    void describeExample(Scene &scene, const CoachText &coachText) const;
    void describeSuccess(Scene &scene, const CoachText &coachText) const;
    QString question() const;
    QString primaryButtonText() const;
    CoachMessage whileAsking(const CoachText &coachText) const;
    CoachMessage afterMistake(const CoachText &coachText) const;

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
