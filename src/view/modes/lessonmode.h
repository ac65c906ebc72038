#pragma once

#include "model/course.h"
#include "view/modes/mode.h"

#include <memory>

namespace Ui {
class LessonPanel;
}

// The lessons, as the learner sees them. Course decides what comes next.
class LessonMode : public Mode
{
    Q_OBJECT

public:
    LessonMode(Storage &storage, const ComputerSetup &setup);
    ~LessonMode() override;

    QWidget *heading() const override;
    Scene scene(const Sentences &say) const override;
    void begin() override { announce(); }
    void hint() override;

private:
    void updatePanel() override;
    void retranslate() override;
    void announce();

    std::unique_ptr<Ui::LessonPanel> m_ui;
    Course m_course;
};
