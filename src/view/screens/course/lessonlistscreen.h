#pragma once

#include "model/course/course.h"
#include "view/screens/screen.h"

#include <map>
#include <memory>

class LessonButton;

namespace Ui {
class LessonListScreen;
}

// The whole course at a glance: the way to the medal on one page, and practice at winning on
// another.
class LessonListScreen : public Screen
{
    Q_OBJECT

public:
    enum Page { NeverLose, LearnToWin };

    // It opens on the second page for someone who has the medal.
    explicit LessonListScreen(const Context &context);
    LessonListScreen(const Context &context, Page page);
    ~LessonListScreen() override;

    QString title() const override;
    void advance() override { openLesson(nextLesson()); }

private:
    Scene plainScene(const CoachText &coachText) const override;
    void retranslate() override;
    void updatePanel() override;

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
    void takeName(const QString &name);
    bool areNamesKnown() const;
    void askToStartOver();

    std::unique_ptr<Ui::LessonListScreen> m_ui;
    Course &m_course;
    std::map<Lesson, LessonButton *> m_buttons;
    Page m_page;
};
