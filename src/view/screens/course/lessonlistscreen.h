#pragma once

#include "model/course/course.h"
#include "view/screens/pagescreen.h"

#include <map>
#include <memory>

class LessonButton;

namespace Ui {
class LessonListScreen;
}

// The whole course on one page: the way to the medal, and then the practice lessons.
class LessonListScreen : public PageScreen
{
    Q_OBJECT

public:
    explicit LessonListScreen(const Context &context);
    ~LessonListScreen() override;

    ScreenState state() const override;
    QString title() const override;

private:
    void updateWidgets() override;

    void setTabStops();
    void addLessonButton(const LessonPlan &plan);
    void updateButton(Lesson lesson);
    void updateHeading();
    QString statusOf(Lesson lesson) const;
    Lesson nextLesson() const;
    void openLesson(Lesson lesson);
    void askForName();
    void selectLearner(const QString &name);
    bool areNamesKnown() const;
    void askToStartOver();

    std::unique_ptr<Ui::LessonListScreen> m_ui;
    Course &m_course;
    std::map<Lesson, LessonButton *> m_buttons;
};
