#pragma once

#include "model/course/course.h"
#include "view/modes/mode.h"

#include <map>
#include <memory>

class LessonButton;

namespace Ui {
class MapPanel;
}

// The whole course at a glance: the way to the medal on one page, and practice at winning on
// another.
class MapMode : public Mode
{
    Q_OBJECT

public:
    enum Page { NeverLose, LearnToWin };

    // It opens on the second page for someone who has the medal.
    explicit MapMode(const Context &context);
    MapMode(const Context &context, Page page);
    ~MapMode() override;

    QString title() const override;
    void goOn() override { openLesson(nextLesson()); }

private:
    Scene plainScene(const CoachWords &words) const override;
    void retranslate() override;
    void updatePanel() override;

    void addLessonButton(const LessonPlan &plan);
    void updateButton(Lesson lesson, int number);
    void updateHeading();
    QString noteOn(Lesson lesson) const;
    Lesson nextLesson() const;
    bool isOnPage(Lesson lesson) const;
    void openLesson(Lesson lesson);
    void turnPage();
    void turnToFirstPage();
    void askForName();
    void takeName(const QString &name);
    bool areNamesKnown() const;
    void askToStartAgain();

    std::unique_ptr<Ui::MapPanel> m_ui;
    Course &m_course;
    std::map<Lesson, LessonButton *> m_buttons;
    Page m_page;
};
