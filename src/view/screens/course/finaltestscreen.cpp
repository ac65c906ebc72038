#include "view/screens/course/finaltestscreen.h"

#include "model/textutils.h"
#include "ui_finaltestscreen.h"
#include "view/screens/course/medalscreen.h"
#include "view/text/gametext.h"

FinalTestScreen::FinalTestScreen(const Context &context)
    : Screen(context)
    , m_ui(std::make_unique<Ui::FinalTestScreen>())
    , m_quiz(context.model.course, context.model.computer)
    , m_autoAdvance(context.settings, this)
{
    m_quiz.load();
    m_ui->setupUi(this);
    setHeading(m_ui->heading);
    setGame(m_quiz.game());
    addCoachButton(m_ui->wrongButton, Coach::WhatGoesWrong);
    setNextButton(m_ui->goOnButton);
    connect(&m_quiz, &Quiz::advanced, this, &FinalTestScreen::announce);
    connect(&m_autoAdvance, &AutoAdvance::due, this, &FinalTestScreen::advance);
}

FinalTestScreen::~FinalTestScreen() = default;

QString FinalTestScreen::title() const
{
    return m_ui->heading->text();
}

void FinalTestScreen::setPaused(bool isPaused)
{
    m_quiz.setPaused(isPaused);
    m_autoAdvance.stop();
}

void FinalTestScreen::advance()
{
    if (m_quiz.isPassed()) {
        auto *medal = new MedalScreen(context());
        handOver(medal);
        medal->celebrate();
    } else {
        m_quiz.askNext();
    }
}

// After a slip, the ticked cell can be played in its place.
void FinalTestScreen::pick(Cell cell)
{
    if (showsSlip() && plainScene(coachText()).coach.overlay.goodCell == cell) {
        m_quiz.showInstead(cell);
        context().soundEffects.queue(Sound::RightAnswer);
        present(Narration::Coach);
    } else {
        Screen::pick(cell);
    }
}

bool FinalTestScreen::showsSlip() const
{
    return m_quiz.state() == Quiz::Wrong
           && isSlip(game().boardBeforeLastMove(), game().moves().back());
}

// The moves themselves are told as in any game.
void FinalTestScreen::announce()
{
    m_autoAdvance.stop();
    if (m_quiz.state() == Quiz::Wrong) {
        context().soundEffects.queue(Sound::Refusal);
        present(Narration::StatusAndCoach);
    } else if (m_quiz.state() == Quiz::Solved) {
        context().soundEffects.queue(Sound::RightAnswer);
        present();
        const Scene scene = plainScene(coachText());
        emit said(TextUtils::paragraph(
            {scene.result.text, scene.coach.text, scene.spokenScore, scene.wayOn}));
        if (scene.coach.text.isEmpty())
            m_autoAdvance.start();
    } else {
        present(game().moves().empty() ? Narration::Everything : Narration::Nothing);
    }
}

Scene FinalTestScreen::plainScene(const CoachText &coachText) const
{
    const int asX = m_quiz.percentDone(Mark::X);
    const int asO = m_quiz.percentDone(Mark::O);
    Scene scene;
    scene.board = BoardMode::Quiz;
    scene.allowsHelp = false;
    scene.learner = model().seats.nameAt(Seat::Left);
    scene.progress = tr("Your games as %1").arg(GameText::mark(lineup().first));
    scene.meters = {{asX, 100, Mark::X}, {asO, 100, Mark::O}};
    scene.spokenScore = tr("Done so far: %1 percent as X, and %2 percent as O.").arg(asX).arg(asO);
    scene.task =
        tr("Play whole games with no help, as X and then as O. You need not win: a draw passes.");
    if (m_quiz.state() == Quiz::Asking) {
        const bool isFirstTurn = game().moves().size() < 2;
        if (isFirstTurn && m_quiz.percentDone(lineup().first) == 0)
            scene.coach.text = scene.task;
        return scene;
    }
    scene.board = BoardMode::ReadOnly;
    scene.subject = lineup().first;
    scene.wayOn = tr("Press Enter to continue.");
    if (m_quiz.state() == Quiz::Wrong)
        describeSlip(scene, coachText);
    else
        describeSuccess(scene);
    return scene;
}

void FinalTestScreen::describeSlip(Scene &scene, const CoachText &coachText) const
{
    const Mark learner = lineup().first;
    scene.caption = tr("Not quite: your games as %1 begin again").arg(GameText::mark(learner));
    scene.progress = tr("Your games as %1 begin again").arg(GameText::mark(learner));
    const Cell move = game().moves().back();
    if (showsSlip())
        scene.coach = correctionOf(game().boardBeforeLastMove(), move, coachText);
    else
        scene.coach = {tr("Yes, that is the move. Remember it for next time."),
                       overlayForMove(move, learner)};
}

void FinalTestScreen::describeSuccess(Scene &scene) const
{
    const Mark learner = lineup().first;
    const bool isDraw = game().board().outcome() == Outcome::Draw;
    scene.result = {Result::RightAnswer,
                    isDraw ? tr("Well done: a draw passes!") : tr("Well done: you won!")};
    if (m_quiz.record().owedAs(learner).empty())
        scene.coach.text = tr("You have passed as %1.").arg(GameText::mark(learner));
}

void FinalTestScreen::retranslate()
{
    m_ui->retranslateUi(this);
}

void FinalTestScreen::updatePanel()
{
    offerWhatGoesWrong(m_ui->wrongButton, showsSlip());
    m_ui->goOnButton->setText(m_quiz.isPassed() ? tr("Your medal") : tr("Next game"));
    m_ui->goOnButton->setAvailable(true, m_quiz.state() != Quiz::Asking);
}

Screen *newFinalTestOrMedal(const Context &context)
{
    if (context.model.course.isPassed(Lesson::FinalTest))
        return new MedalScreen(context);
    return new FinalTestScreen(context);
}
