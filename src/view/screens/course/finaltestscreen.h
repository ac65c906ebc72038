#pragma once

#include "model/course/finaltestquiz.h"
#include "view/screens/course/autoadvance.h"
#include "view/screens/screen.h"

#include <memory>

namespace Ui {
class FinalTestScreen;
}

// The final test: whole games, with no help, until the learner has met every trap in reach.
class FinalTestScreen : public Screen
{
    Q_OBJECT

public:
    explicit FinalTestScreen(const Context &context);
    ~FinalTestScreen() override;

    QString title() const override;
    bool isLearnersOwn() const override { return true; }
    void advance() override;
    void pick(Cell cell) override;
    bool takeKey(int key) override { return m_autoAdvance.isTooLate(key); }

private:
    Scene plainScene(const CoachText &coachText) const override;
    void retranslate() override;
    void updatePanel() override;
    void setPaused(bool isPaused) override;

    void announce();
    void describeSlip(Scene &scene, const CoachText &coachText) const;
    void describeSuccess(Scene &scene) const;
    bool showsSlip() const;

    std::unique_ptr<Ui::FinalTestScreen> m_ui;
    FinalTestQuiz m_quiz;
    AutoAdvance m_autoAdvance;
};

// The final test or, for someone who has passed it, the medal.
Screen *newFinalTestOrMedal(const Context &context);
