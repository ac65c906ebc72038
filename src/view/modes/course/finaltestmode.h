#pragma once

#include "model/course/finaltestquiz.h"
#include "view/modes/course/autoadvance.h"
#include "view/modes/mode.h"

#include <memory>

namespace Ui {
class FinalTestPanel;
}

// The final test: whole games, with no help, until the learner has met every trap in reach.
class FinalTestMode : public Mode
{
    Q_OBJECT

public:
    explicit FinalTestMode(const Context &context);
    ~FinalTestMode() override;

    QString title() const override;
    bool isLearnersOwn() const override { return true; }
    void goOn() override;
    void pick(Cell cell) override;
    bool takeKey(int key) override { return m_autoAdvance.isTooLate(key); }

private:
    Scene plainScene(const CoachWords &words) const override;
    void retranslate() override;
    void updatePanel() override;
    void setOnHold(bool isOnHold) override;

    void announce();
    void describeSlip(Scene &scene, const CoachWords &words) const;
    void describeSuccess(Scene &scene) const;
    bool showsSlip() const;

    std::unique_ptr<Ui::FinalTestPanel> m_ui;
    FinalTestQuiz m_quiz;
    AutoAdvance m_autoAdvance;
};

// The final test or, for someone who has passed it, the medal.
Mode *newFinalTestOrMedal(const Context &context);
