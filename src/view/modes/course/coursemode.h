#pragma once

#include "model/computerplayer.h"
#include "model/course.h"
#include "view/modes/mode.h"

#include <memory>

namespace Ui {
class CourseHeading;
}

// What the screens within a lesson share: the course, and a heading that leads to its other parts.
class CourseMode : public Mode
{
    Q_OBJECT

public:
    // The mode for wherever the learner is in that lesson.
    static Mode *at(Lesson lesson, Course course, const ComputerSetup &setup);
    ~CourseMode() override;

    QWidget *heading() const override { return m_heading; }
    QString title() const override;
    // The order of moves that leads to a task is made up.
    Position position() const override { return {game().board()}; }

protected:
    CourseMode(Lesson lesson, const Course &course, const ComputerSetup &setup);

    Lesson lesson() const { return m_lesson; }
    Course &course() { return m_course; }
    const Course &course() const { return m_course; }
    void goTo(Lesson lesson);
    void startRound();
    void retranslate() override;

private:
    std::unique_ptr<Ui::CourseHeading> m_ui;
    QWidget *m_heading;
    Lesson m_lesson;
    Course m_course;
    ComputerSetup m_setup;
};
