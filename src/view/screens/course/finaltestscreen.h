#pragma once

#include "model/course/finaltestquiz.h"
#include "view/screens/boardscreen.h"
#include "view/screens/course/autoadvance.h"

#include <memory>

namespace Ui {
class FinalTestScreen;
}

// The final test: whole games, with no help, until the learner has faced every reachable trap.
class FinalTestScreen : public BoardScreen
{
    Q_OBJECT

public:
    explicit FinalTestScreen(const Context &context);
    ~FinalTestScreen() override;

    QString title() const override;
    void onEnterPressed() override;
    void onCellPicked(Cell cell) override;

private:
    void describe(State &state) const override;
    void updateButtons() override;
    void setPaused(bool isPaused) override;

    void announce();
    void describeMistake(State &state) const;
    void describeSuccess(State &state) const;
    bool showsMistake() const;
    CoachMessage correction() const;

    std::unique_ptr<Ui::FinalTestScreen> m_ui;
    FinalTestQuiz m_quiz;
    AutoAdvance m_autoAdvance;
};

// The final test or, for someone who has passed it, the medal.
Screen *newFinalTestOrMedal(const Context &context);
