#include "view/modes/course/finishmode.h"

#include "ui_finishpanel.h"

FinishMode::FinishMode(const Course &course, const ComputerSetup &setup)
    : CourseMode(Lesson::FinalTest, course, setup)
    , m_ui(std::make_unique<Ui::FinishPanel>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->perfectButton);
    bind(m_ui->perfectButton, Command::PlayPerfect);
    bind(m_ui->backButton, Command::Back);
    connect(m_ui->anotherRoundButton, &QPushButton::clicked, this, &FinishMode::startRound);
}

FinishMode::~FinishMode() = default;

QWidget *FinishMode::page() const
{
    return m_ui->page;
}

Scene FinishMode::plainScene(const Sentences &) const
{
    Scene scene;
    scene.caption = tr("You passed the final test!");
    scene.coach.words = tr("Take every win, block every threat, play these %1 traps as you just "
                           "did, and nobody can beat you.")
                            .arg(tasksOf(Lesson::FinalTest).size());
    return scene;
}

void FinishMode::retranslate()
{
    CourseMode::retranslate();
    m_ui->retranslateUi(this);
}
