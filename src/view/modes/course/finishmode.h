#pragma once

#include "view/modes/course/coursemode.h"

namespace Ui {
class FinishPanel;
}

// The final test is passed.
class FinishMode : public CourseMode
{
    Q_OBJECT

public:
    FinishMode(const Course &course, const ComputerSetup &setup);
    ~FinishMode() override;

    QWidget *page() const override;
    QString title() const override { return {}; }
    void begin() override { present(Speech::StatusAndCoach); }

private:
    Scene plainScene(const Sentences &say) const override;
    void updatePanel() override {}
    void retranslate() override;

    std::unique_ptr<Ui::FinishPanel> m_ui;
};
