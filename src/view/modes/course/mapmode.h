#pragma once

#include "model/computerplayer.h"
#include "model/course.h"
#include "view/modes/mode.h"

#include <memory>

class LessonButton;

namespace Ui {
class MapPanel;
}

// The whole course at a glance.
class MapMode : public Mode
{
    Q_OBJECT

public:
    MapMode(const Course &course, const ComputerSetup &setup);
    ~MapMode() override;

    QWidget *heading() const override;
    QWidget *page() const override;
    void begin() override { present(Speech::StatusAndCoach); }

private:
    Scene plainScene(const Sentences &say) const override;
    void updatePanel() override;
    void retranslate() override;
    QString noteOn(Lesson lesson) const;
    void open(Lesson lesson);
    void askToStartAgain();

    std::unique_ptr<Ui::MapPanel> m_ui;
    Course m_course;
    ComputerSetup m_setup;
    std::map<Lesson, LessonButton *> m_buttons;
};
