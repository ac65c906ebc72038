#include "view/modes/course/mapmode.h"

#include "model/storage/keys.h"
#include "ui_mappanel.h"
#include "view/modes/course/coursemode.h"
#include "view/modes/course/lessonbutton.h"
#include "view/text/names.h"
#include "view/widgets/question.h"

MapMode::MapMode(const Course &course, const ComputerSetup &setup)
    : m_ui(std::make_unique<Ui::MapPanel>())
    , m_course(course)
    , m_setup(setup)
{
    m_ui->setupUi(this);
    for (const Lesson lesson : wholeCourse) {
        auto *button = new LessonButton(static_cast<int>(m_buttons.size()) + 1, m_ui->page);
        button->setObjectName(QStringLiteral("lesson_") + wordOf(lessonKeys, lesson));
        connect(button, &QPushButton::clicked, this, [this, lesson] { open(lesson); });
        m_ui->pageLayout->addWidget(button);
        m_buttons[lesson] = button;
    }
    setFocusProxy(m_ui->continueButton);
    bind(m_ui->backButton, Command::Back);
    connect(m_ui->continueButton, &QPushButton::clicked, this,
            [this] { open(m_course.suggestedLesson()); });
    connect(m_ui->startAgainButton, &QPushButton::clicked, this, &MapMode::askToStartAgain);
}

MapMode::~MapMode() = default;

QWidget *MapMode::heading() const
{
    return m_ui->heading;
}

QWidget *MapMode::page() const
{
    return m_ui->page;
}

Scene MapMode::plainScene(const Sentences &) const
{
    Scene scene;
    scene.caption = tr("Lessons");
    scene.commands = {Command::Back};
    const Lesson next = m_course.suggestedLesson();
    if (m_course.stage(next) == Course::AtFinish) {
        scene.coach.words = tr("You have passed the course. Every lesson stays open for practice.");
    } else if (next == wholeCourse.front() && m_course.standing(next) == Course::New) {
        scene.coach.words =
            tr("Learn a few rules, get past %1 traps, and you need never lose again.")
                .arg(tasksOf(Lesson::FinalTest).size());
    } else {
        scene.coach.words = tr("Next: %1").arg(Names::lesson(next));
    }
    return scene;
}

QString MapMode::noteOn(Lesson lesson) const
{
    const Course::Standing standing = m_course.standing(lesson);
    if (standing == Course::New)
        return tr("New");
    if (standing == Course::Passed) {
        const int mistakes = lesson == Lesson::FinalTest ? 0 : m_course.ownMistakeCount(lesson);
        return mistakes > 0 ? tr("Passed · %1 to redo").arg(mistakes) : tr("Passed");
    }
    return lesson == Lesson::FinalTest ? tr("Begun · %1 left").arg(m_course.trapsLeft())
                                       : tr("Begun");
}

void MapMode::updatePanel()
{
    bool isBegun = false;
    const Lesson next = m_course.suggestedLesson();
    for (const auto &[lesson, button] : m_buttons) {
        const Course::Standing standing = m_course.standing(lesson);
        button->setLesson(Names::lesson(lesson), noteOn(lesson), standing, lesson == next);
        isBegun |= standing != Course::New;
    }
    m_ui->startAgainButton->offer(isBegun);
}

void MapMode::open(Lesson lesson)
{
    emit handedOver(CourseMode::at(lesson, m_course, m_setup));
}

void MapMode::askToStartAgain()
{
    askFirst(this, tr("Start the Course Again"),
             tr("Forget all your progress in the lessons and the final test? It cannot be brought "
                "back."),
             [this] {
                 m_course.startAgain();
                 present(Speech::Coach);
             });
}

void MapMode::retranslate()
{
    m_ui->retranslateUi(this);
}
