#pragma once

#include "model/course/course.h"
#include "view/screens/pagescreen.h"

#include <map>
#include <memory>

class LessonButton;

namespace Ui {
class LessonListScreen;
}

// The list of lessons. One page leads to the medal, and the other has practice at winning.
class LessonListScreen : public PageScreen
{
    Q_OBJECT

public:
    enum Page { NeverLose, LearnToWin };

    // It opens on the second page for someone who has the medal.
    explicit LessonListScreen(const Context &context);
    LessonListScreen(const Context &context, Page page);
    ~LessonListScreen() override;

    ScreenState state() const override;
    QString title() const override;

private:
    void updateWidgets() override;

    void setTabStops();
    void addLessonButton(const LessonPlan &plan);
    void updateButton(Lesson lesson, int number);
    void updateHeading();
    QString statusOf(Lesson lesson) const;
    Lesson nextLesson() const;
    bool isOnPage(Lesson lesson) const;
    void openLesson(Lesson lesson);
    void turnPage();
    void turnToFirstPage();
    void askForName();
    void selectLearner(const QString &name);
    bool areNamesKnown() const;
    void askToStartOver();

    std::unique_ptr<Ui::LessonListScreen> m_ui;
    Course &m_course;
    std::map<Lesson, LessonButton *> m_buttons;
    Page m_page;
};
