#pragma once

#include "model/practice.h"
#include "view/modes/activity.h"

class Match;

// The lessons, as the learner sees them. Practice decides what comes next.
class PracticeActivity : public Activity
{
    Q_OBJECT

public:
    PracticeActivity(Ui::MainWindow &ui, Narrator &narrator, Match &match);

    GameModel &game() override { return m_practice.game(); }
    void begin() override;
    void refresh() override;
    void hint() override;

private:
    static QString nameOf(Lesson lesson);
    std::optional<Lesson> nextLesson() const;
    void present();
    void presentTask();
    void presentPraise();

    Practice m_practice;
};
