#include "view/modes/course/coursemode.h"

#include "ui_courseheading.h"
#include "view/modes/course/finishmode.h"
#include "view/modes/course/roundmode.h"
#include "view/modes/course/rulemode.h"
#include "view/modes/course/taskmode.h"
#include "view/text/names.h"

Mode *CourseMode::at(Lesson lesson, Course course, const ComputerSetup &setup)
{
    course.open(lesson);
    switch (course.stage(lesson)) {
    case Course::AtRule:
        return new RuleMode(lesson, course, setup);
    case Course::AtTask:
        return new TaskMode(lesson, course, setup);
    case Course::AtRoundEnd:
        return new RoundMode(lesson, course, setup);
    case Course::AtFinish:
        return new FinishMode(course, setup);
    }
    Q_UNREACHABLE();
}

CourseMode::CourseMode(Lesson lesson, const Course &course, const ComputerSetup &setup)
    : m_ui(std::make_unique<Ui::CourseHeading>())
    , m_heading(new QWidget(this))
    , m_lesson(lesson)
    , m_course(course)
    , m_setup(setup)
{
    m_ui->setupUi(m_heading);
    m_ui->lessonBox->setChoices(wholeCourse, Names::lesson, lesson);
    bind(m_ui->mapButton, Command::Lessons);
    connect(m_ui->lessonBox, &ChoiceBox::chosen, this,
            [this](int chosen) { goTo(Lesson(chosen)); });
}

CourseMode::~CourseMode() = default;

QString CourseMode::title() const
{
    return Names::lesson(m_lesson);
}

void CourseMode::goTo(Lesson lesson)
{
    emit handedOver(at(lesson, m_course, m_setup));
}

void CourseMode::startRound()
{
    m_course.startRound(m_lesson);
    goTo(m_lesson);
}

void CourseMode::retranslate()
{
    m_ui->retranslateUi(m_heading);
    m_ui->lessonBox->setChoices(wholeCourse, Names::lesson, m_lesson);
}
