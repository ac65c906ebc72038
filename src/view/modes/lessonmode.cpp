#include "view/modes/lessonmode.h"

#include "ui_lessonpanel.h"
#include "view/text/names.h"

LessonMode::LessonMode(Storage &storage, const ComputerSetup &setup)
    : m_ui(std::make_unique<Ui::LessonPanel>())
    , m_course(storage, setup)
{
    m_ui->setupUi(this);
    m_course.startRound(m_course.suggestedLesson());
    setGame(m_course.game());
    bind(m_ui->showMeButton, Command::Hint);
    bind(m_ui->backButton, Command::Back);
    connect(&m_course, &Course::advanced, this, &LessonMode::announce);
    connect(m_ui->lessonBox, &ChoiceBox::chosen, this,
            [this](int lesson) { m_course.startRound(Lesson(lesson)); });
    connect(m_ui->skipButton, &QPushButton::clicked, &m_course, &Course::nextTask);
    connect(m_ui->nextTaskButton, &QPushButton::clicked, &m_course, &Course::nextTask);
    connect(m_ui->tryAgainButton, &QPushButton::clicked, &m_course, &Course::takeBack);
    connect(m_ui->anotherRoundButton, &QPushButton::clicked, this,
            [this] { m_course.startRound(m_course.lesson()); });
    connect(m_ui->nextLessonButton, &QPushButton::clicked, this,
            [this] { m_course.startRound(m_course.nextLesson().value()); });
}

LessonMode::~LessonMode() = default;

QWidget *LessonMode::heading() const
{
    return m_ui->heading;
}

Scene LessonMode::scene(const Sentences &say) const
{
    Scene scene;
    scene.board = BoardMode::ReadOnly;
    scene.commands = {Command::Back};
    scene.progress = m_course.isSecondChance()
                         ? tr("Second chance")
                         : tr("Task %1 of %2").arg(m_course.taskNumber()).arg(Course::roundLength);
    switch (m_course.state()) {
    case Course::Asking:
        scene.board = BoardMode::Quiz;
        if (!canHint())
            break;
        scene.commands << Command::Hint;
        scene.coach = m_course.isAtStartOfTask()
                          ? Sentences::task(m_course.lesson(), game().board().turn())
                          : tr("Good so far. Keep going.");
        addHint(scene, say);
        break;
    case Course::Wrong: {
        const Verdict verdict = judge(game().boardBeforeLastMove(), game().moves().back());
        scene.caption = tr("Not quite");
        scene.coach = say.refutation(verdict);
        scene.sketch = sketchOfRefutation(verdict);
        break;
    }
    case Course::Solved: {
        scene.caption = tr("Solved");
        if (m_course.lesson() == Lesson::Opening) {
            scene.coach = tr("Well done! You held the draw against perfect play.");
            break;
        }
        const Reason reason =
            reasonFor(game().boardBeforeLastMove(), game().moves().back()).value();
        scene.coach = tr("Good move!") + u' ' + say.why(reason);
        scene.sketch = reason.kind == Reason::Wins ? Sketch() : sketchOfHint(reason);
        break;
    }
    case Course::RoundOver:
        scene.caption = tr("Round over");
        scene.coach = tr("That is the end of the round. You got %1 of %2 right the first time.")
                          .arg(m_course.solvedAtFirstTry())
                          .arg(Course::roundLength);
    }
    return scene;
}

void LessonMode::hint()
{
    m_course.markMissed();
    Mode::hint();
}

// The focus goes where the next Enter should land.
void LessonMode::announce()
{
    updatePanel();
    switch (m_course.state()) {
    case Course::Asking:
        if (!m_course.isAtStartOfTask())
            return present(Speech::Coach);
        emit pointedAt(5);
        return present(Speech::Everything);
    case Course::Wrong:
        m_ui->tryAgainButton->setFocus();
        return present(Speech::StatusAndCoach);
    case Course::Solved:
        m_ui->nextTaskButton->setFocus();
        return present(Speech::Coach);
    case Course::RoundOver:
        (m_course.nextLesson() ? m_ui->nextLessonButton : m_ui->anotherRoundButton)->setFocus();
        return present(Speech::Coach);
    }
}

void LessonMode::updatePanel()
{
    const auto title = [this](Lesson lesson) {
        return tr("%1: %2 of %3 solved")
            .arg(Names::lesson(lesson))
            .arg(m_course.solvedCount(lesson))
            .arg(tasksOf(lesson).size());
    };
    m_ui->lessonBox->setChoices(allLessons, title, m_course.lesson());

    const Course::State state = m_course.state();
    m_ui->showMeButton->offer(state == Course::Asking, canHint());
    m_ui->tryAgainButton->offer(state == Course::Wrong);
    m_ui->skipButton->offer(state == Course::Asking || state == Course::Wrong);
    m_ui->nextTaskButton->offer(state == Course::Solved);
    m_ui->nextLessonButton->offer(state == Course::RoundOver && m_course.nextLesson());
    m_ui->anotherRoundButton->offer(state == Course::RoundOver);
}

void LessonMode::retranslate()
{
    m_ui->retranslateUi(this);
}
