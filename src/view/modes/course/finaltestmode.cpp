#include "view/modes/course/finaltestmode.h"

#include "model/words.h"
#include "ui_finaltestpanel.h"
#include "view/modes/course/medalmode.h"
#include "view/text/gamewords.h"

FinalTestMode::FinalTestMode(const Context &context)
    : Mode(context)
    , m_ui(std::make_unique<Ui::FinalTestPanel>())
    , m_quiz(context.model.course, context.model.computer)
    , m_autoAdvance(context.settings, this)
{
    m_quiz.takeUp();
    m_ui->setupUi(this);
    setHeading(m_ui->heading);
    setGame(m_quiz.game());
    addCoachButton(m_ui->wrongButton, Coach::WhatGoesWrong);
    setGoOnButton(m_ui->goOnButton);
    connect(&m_quiz, &Quiz::advanced, this, &FinalTestMode::announce);
    connect(&m_autoAdvance, &AutoAdvance::due, this, &FinalTestMode::goOn);
}

FinalTestMode::~FinalTestMode() = default;

QString FinalTestMode::title() const
{
    return m_ui->heading->text();
}

void FinalTestMode::setOnHold(bool isOnHold)
{
    m_quiz.setOnHold(isOnHold);
    m_autoAdvance.stop();
}

void FinalTestMode::goOn()
{
    if (m_quiz.isPassed()) {
        auto *medal = new MedalMode(context());
        handOver(medal);
        medal->celebrate();
    } else {
        m_quiz.askNext();
    }
}

// After a slip, the ticked cell can be played in its place.
void FinalTestMode::pick(Cell cell)
{
    if (showsSlip() && plainScene(coachWords()).coach.sketch.goodCell == cell) {
        m_quiz.showInstead(cell);
        context().soundtrack.cue(Sound::RightAnswer);
        present(Narration::Coach);
    } else {
        Mode::pick(cell);
    }
}

bool FinalTestMode::showsSlip() const
{
    return m_quiz.state() == Quiz::Wrong
           && isSlip(game().boardBeforeLastMove(), game().moves().back());
}

// The moves themselves are told as in any game.
void FinalTestMode::announce()
{
    m_autoAdvance.stop();
    if (m_quiz.state() == Quiz::Wrong) {
        context().soundtrack.cue(Sound::Refusal);
        present(Narration::StatusAndCoach);
    } else if (m_quiz.state() == Quiz::Solved) {
        context().soundtrack.cue(Sound::RightAnswer);
        present();
        const Scene scene = plainScene(coachWords());
        emit said(Words::paragraph(
            {scene.result.words, scene.coach.words, scene.spokenScore, scene.wayOn}));
        if (scene.coach.words.isEmpty())
            m_autoAdvance.start();
    } else {
        present(game().moves().empty() ? Narration::Everything : Narration::Nothing);
    }
}

Scene FinalTestMode::plainScene(const CoachWords &words) const
{
    const int asX = m_quiz.percentDone(Mark::X);
    const int asO = m_quiz.percentDone(Mark::O);
    Scene scene;
    scene.board = BoardMode::Quiz;
    scene.allowsHelp = false;
    scene.learner = model().seats.nameAt(Seat::Left);
    scene.progress = tr("Your games as %1").arg(GameWords::mark(lineup().first));
    scene.meters = {{asX, 100, Mark::X}, {asO, 100, Mark::O}};
    scene.spokenScore = tr("Done so far: %1 percent as X, and %2 percent as O.").arg(asX).arg(asO);
    scene.task =
        tr("Play whole games with no help, as X and then as O. You need not win: a draw passes.");
    if (m_quiz.state() == Quiz::Asking) {
        const bool isFirstTurn = game().moves().size() < 2;
        if (isFirstTurn && m_quiz.percentDone(lineup().first) == 0)
            scene.coach.words = scene.task;
        return scene;
    }
    scene.board = BoardMode::ReadOnly;
    scene.subject = lineup().first;
    scene.wayOn = tr("Press Enter to continue.");
    if (m_quiz.state() == Quiz::Wrong)
        describeSlip(scene, words);
    else
        describeSuccess(scene);
    return scene;
}

void FinalTestMode::describeSlip(Scene &scene, const CoachWords &words) const
{
    const Mark learner = lineup().first;
    scene.caption = tr("Not quite: your games as %1 begin again").arg(GameWords::mark(learner));
    scene.progress = tr("Your games as %1 begin again").arg(GameWords::mark(learner));
    const Cell move = game().moves().back();
    if (showsSlip())
        scene.coach = correctionOf(game().boardBeforeLastMove(), move, words);
    else
        scene.coach = {tr("Yes, that is the move. Remember it for next time."),
                       sketchOfMove(move, learner)};
}

void FinalTestMode::describeSuccess(Scene &scene) const
{
    const Mark learner = lineup().first;
    const bool isDraw = game().board().outcome() == Outcome::Draw;
    scene.result = {Result::RightAnswer,
                    isDraw ? tr("Well done: a draw passes!") : tr("Well done: you won!")};
    if (m_quiz.record().owedAs(learner).empty())
        scene.coach.words = tr("You have passed as %1.").arg(GameWords::mark(learner));
}

void FinalTestMode::retranslate()
{
    m_ui->retranslateUi(this);
}

void FinalTestMode::updatePanel()
{
    offerWhatGoesWrong(m_ui->wrongButton, showsSlip());
    m_ui->goOnButton->setText(m_quiz.isPassed() ? tr("Your medal") : tr("Next game"));
    m_ui->goOnButton->offer(true, m_quiz.state() != Quiz::Asking);
}

Mode *newFinalTestOrMedal(const Context &context)
{
    if (context.model.course.isPassed(Lesson::FinalTest))
        return new MedalMode(context);
    return new FinalTestMode(context);
}
