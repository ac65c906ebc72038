#include "view/modes/practiceactivity.h"

#include "model/match.h"
#include "ui_mainwindow.h"
#include "view/text/narrator.h"

PracticeActivity::PracticeActivity(Ui::MainWindow &ui, Narrator &narrator, Match &match)
    : Activity(ui, narrator)
    , m_practice(match.storage(), match.computer().delayMs(), match.random())
{
    connect(&m_practice, &Practice::advanced, this, &PracticeActivity::present);
    connect(ui.lessonBox, &ChoiceBox::chosen, this,
            [this](int index) { m_practice.startRound(allLessons.at(index)); });
    connect(ui.skipButton, &QPushButton::clicked, &m_practice, &Practice::nextTask);
    connect(ui.nextTaskButton, &QPushButton::clicked, &m_practice, &Practice::nextTask);
    connect(ui.tryAgainButton, &QPushButton::clicked, &m_practice, &Practice::tryAgain);
    connect(ui.anotherRoundButton, &QPushButton::clicked, this,
            [this] { m_practice.startRound(m_practice.lesson()); });
    connect(ui.nextLessonButton, &QPushButton::clicked, this,
            [this] { m_practice.startRound(nextLesson().value_or(m_practice.lesson())); });
}

void PracticeActivity::begin()
{
    m_practice.startRound(m_practice.suggestedLesson());
}

void PracticeActivity::hint()
{
    m_practice.markMissed();
    Activity::hint();
}

QString PracticeActivity::nameOf(Lesson lesson)
{
    const std::array names{tr("Win in one"),  tr("Block"),        tr("Make a fork"),
                           tr("Stop a fork"), tr("Win in three"), tr("Survive the opening")};
    return names.at(static_cast<size_t>(lesson));
}

std::optional<Lesson> PracticeActivity::nextLesson() const
{
    if (m_practice.lesson() == allLessons.back())
        return std::nullopt;
    return allLessons.at(static_cast<size_t>(m_practice.lesson()) + 1);
}

void PracticeActivity::refresh()
{
    QComboBox *box = ui().lessonBox;
    for (int index = 0; index < std::ssize(allLessons); ++index) {
        const Lesson lesson = allLessons.at(index);
        if (index == box->count())
            box->addItem({});
        box->setItemText(index, tr("%1: %2 of %3 solved")
                                    .arg(nameOf(lesson))
                                    .arg(m_practice.solvedCount(lesson))
                                    .arg(tasksOf(lesson).size()));
    }
    box->setCurrentIndex(static_cast<int>(m_practice.lesson()));
    ui().taskLabel->setText(
        m_practice.isSecondChance()
            ? tr("Second chance")
            : tr("Task %1 of %2").arg(m_practice.taskNumber()).arg(Practice::roundLength));

    QList<QWidget *> controls{box, ui().taskLabel, ui().backButton};
    switch (m_practice.state()) {
    case Practice::Asking:
        narrator().status().setCaption({});
        controls << ui().showMeButton << ui().skipButton;
        break;
    case Practice::Wrong:
        narrator().status().setCaption(tr("Not quite"));
        controls << ui().tryAgainButton << ui().skipButton;
        break;
    case Practice::Solved:
        narrator().status().setCaption(tr("Solved"));
        controls << ui().nextTaskButton;
        break;
    case Practice::RoundOver:
        narrator().status().setCaption(tr("Round over"));
        controls << ui().anotherRoundButton;
        if (nextLesson())
            controls << ui().nextLessonButton;
    }
    arrange(m_practice.state() == Practice::Asking ? BoardMode::Quiz : BoardMode::ReadOnly,
            controls);
}

// The focus goes where the next Enter should land.
void PracticeActivity::present()
{
    refresh();
    switch (m_practice.state()) {
    case Practice::Asking:
        presentTask();
        break;
    case Practice::Wrong: {
        const Verdict verdict = judge(game().boardBeforeLastMove(), game().moves().back());
        ui().tryAgainButton->setFocus();
        narrator().speakStatus();
        coach([verdict](const Sentences &say) { return say.refutation(verdict); },
              sketchOfRefutation(verdict));
        break;
    }
    case Practice::Solved:
        ui().nextTaskButton->setFocus();
        presentPraise();
        break;
    case Practice::RoundOver:
        (nextLesson() ? ui().nextLessonButton : ui().anotherRoundButton)->setFocus();
        coach([solved = m_practice.solvedAtFirstTry()](const Sentences &) {
            return tr("That is the end of the round. You got %1 of %2 right the first time.")
                .arg(solved)
                .arg(Practice::roundLength);
        });
    }
}

void PracticeActivity::presentTask()
{
    if (game().isComputersTurn())
        return;
    ui().board->setFocus();
    if (!m_practice.isAtStartOfTask()) {
        coach([](const Sentences &) { return tr("Good so far. Keep going."); });
        return;
    }
    ui().board->focusCell(5);
    narrator().speak(ui().taskLabel->text() + u'.');
    coach([lesson = m_practice.lesson(), player = game().board().turn()](const Sentences &) {
        return Sentences::task(lesson, player);
    });
    narrator().speakBoard();
}

void PracticeActivity::presentPraise()
{
    if (m_practice.lesson() == Lesson::Opening) {
        coach([](const Sentences &) {
            return tr("Well done! You held the draw against perfect play.");
        });
        return;
    }
    const Reason reason = reasonFor(game().boardBeforeLastMove(), game().moves().back()).value();
    coach([reason](const Sentences &say) { return tr("Good move!") + u' ' + say.why(reason); },
          reason.kind == Reason::Wins ? Sketch() : sketchOfHint(reason));
}
