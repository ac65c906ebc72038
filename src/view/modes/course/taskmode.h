#pragma once

#include "model/course/taskquiz.h"
#include "view/modes/course/autoadvance.h"
#include "view/modes/mode.h"

#include <memory>

namespace Ui {
class TaskPanel;
}

// A lesson: its worked example, if it has one, and then the tasks. The focus stays on the
// board, where Enter goes on.
class TaskMode : public Mode
{
    Q_OBJECT

public:
    // What follows once it is passed.
    enum Sequel { NextLesson, NewGame };

    TaskMode(const Context &context, Lesson lesson, Sequel sequel = NextLesson);
    ~TaskMode() override;

    void undo() override { m_quiz.takeBack(); }
    void noteHelp() override;
    bool isLearnersOwn() const override { return true; }
    void goOn() override;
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

    Scene plainScene(const CoachWords &words) const override;
    void retranslate() override;
    void updatePanel() override;
    bool citesLadder() const override { return m_plan.rung.has_value(); }
    void setOnHold(bool isOnHold) override;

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

    Explanation leadIn(const CoachWords &words) const;
    void describeExample(Scene &scene, const CoachWords &words) const;
    void describeSuccess(Scene &scene, const CoachWords &words) const;
    QString question() const;
    QString nameOfWayOn() const;
    Idea whileAsking(const CoachWords &words) const;
    Idea afterMistake(const CoachWords &words) const;

    std::unique_ptr<Ui::TaskPanel> m_ui;
    const LessonPlan &m_plan;
    Course &m_course;
    Sequel m_sequel;
    TaskQuiz m_quiz;
    AutoAdvance m_autoAdvance;
    bool m_followsExample = false;
    int m_slide = 0; // of the lead-in
    int m_tasksInRound;
};
