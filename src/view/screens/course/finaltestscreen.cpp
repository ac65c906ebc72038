#include "view/screens/course/finaltestscreen.h"

#include "model/textutils.h"
#include "ui_finaltestscreen.h"
#include "view/screens/course/medalscreen.h"
#include "view/text/gametext.h"

FinalTestScreen::FinalTestScreen(const Context &context)
    : BoardScreen(context)
    , m_ui(std::make_unique<Ui::FinalTestScreen>())
    , m_quiz(context.model.course, context.model.computer)
    , m_autoAdvance(this->context(), this)
{
    m_quiz.load();
    setUpForm(*m_ui);
    setBelongsToLearner();
    setGame(m_quiz.game());
    addWhyButton(m_ui->wrongButton);
    addNextButton(m_ui->goOnButton);
    useSingleButtonRow();
    connect(&m_quiz, &Quiz::advanced, this, &FinalTestScreen::announce);
    connect(&m_autoAdvance, &AutoAdvance::triggered, this, &FinalTestScreen::onEnterPressed);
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

void FinalTestScreen::onEnterPressed()
{
    if (m_quiz.isPassed()) {
        auto *medal = new MedalScreen(context());
        replaceWith(medal);
        medal->celebrateMedal();
    } else {
        m_quiz.askNext();
    }
}

// After a mistake, the learner can play the ticked cell instead.
void FinalTestScreen::onCellPicked(Cell cell)
{
    if (showsMistake() && correction().overlay.goodCell == cell) {
        m_quiz.showInstead(cell);
        context().soundEffects.queue(Sound::RightAnswer);
        refresh(Narration::Coach);
    } else {
        BoardScreen::onCellPicked(cell);
    }
}

CoachMessage FinalTestScreen::correction() const
{
    return correctionOf(game().boardBeforeLastMove(), game().moves().back(), coachText());
}

bool FinalTestScreen::showsMistake() const
{
    return m_quiz.state() == Quiz::Wrong
           && isBlunder(game().boardBeforeLastMove(), game().moves().back());
}

// The Narrator speaks the moves, as in any game.
void FinalTestScreen::announce()
{
    m_autoAdvance.onMove();
    if (m_quiz.state() == Quiz::Wrong) {
        context().soundEffects.queue(Sound::Refusal);
        refresh(Narration::StatusAndCoach);
    } else if (m_quiz.state() == Quiz::Solved) {
        context().soundEffects.queue(Sound::RightAnswer);
        refresh();
        celebrateResult();
        const ScreenState now = state();
        say(TextUtils::paragraph({now.messages.result.text, now.speech.coach, now.speech.score,
                                  now.speech.instruction}));
        if (now.messages.coach.isEmpty())
            m_autoAdvance.start();
    } else {
        refresh(game().moves().empty() ? Narration::Everything : Narration::Nothing);
    }
}

void FinalTestScreen::describe(State &state) const
{
    static const int allTraps = FinalTestRecord().trapsLeft();
    const int trapsLeft = m_quiz.record().trapsLeft();
    state.actions.allowsHelp = false;
    state.showsStatusDetail = false;
    state.scoreboard.lineup.names.first = model().seats.nameAt(Seat::Left);
    state.scoreboard.title = tr("Traps left: %1").arg(trapsLeft);
    state.scoreboard.meter = {allTraps - trapsLeft, allTraps};
    state.speech.score = TextUtils::asSentences(state.scoreboard.title);
    state.speech.task = tr("Play whole games with no help, as X and then as O. You don't have to "
                           "win: a draw is fine.");
    if (m_quiz.state() == Quiz::Asking) {
        state.messages.prompt = {tr("Stay safe!")};
        if (game().moves().empty() && m_quiz.record().choices.empty()) {
            state.coach.text = state.speech.task;
            state.coach.brief = {tr("Get past my traps!"), tr("A win or a draw is fine.")};
        }
        return;
    }
    state.messages.prompt = {};
    state.board.acceptsMoves = false;
    state.scoreboard.toMove = lineup().first;
    state.speech.instruction = tr("Press Enter to continue.");
    if (m_quiz.state() == Quiz::Wrong)
        describeMistake(state);
    else
        describeSuccess(state);
}

void FinalTestScreen::describeMistake(State &state) const
{
    const Mark learner = lineup().first;
    state.status = tr("Not quite: your games as %1 begin again").arg(GameText::mark(learner));
    state.messages.notice = tr("Your games as %1 begin again.").arg(GameText::mark(learner));
    const Cell move = game().moves().back();
    if (showsMistake())
        state.coach = correction();
    else
        state.coach = {.text = tr("Yes, that is the move!"),
                       .overlay = overlayForMove(move, learner)};
}

void FinalTestScreen::describeSuccess(State &state) const
{
    const Mark learner = lineup().first;
    const bool isDraw = game().board().outcome() == Outcome::Draw;
    state.messages.result = {Result::RightAnswer, isDraw ? tr("You didn't lose!") : tr("You won!")};
    if (m_quiz.record().trapsLeftFor(learner).empty())
        state.coach.text = tr("You have passed as %1.").arg(GameText::mark(learner));
}

void FinalTestScreen::updateButtons()
{
    updateWhyButton(m_ui->wrongButton, showsMistake());
    m_ui->goOnButton->setText(m_quiz.isPassed() ? tr("Your medal") : tr("Next"));
    m_ui->goOnButton->setAvailable(true, m_quiz.state() != Quiz::Asking);
}

Screen *newFinalTestOrMedal(const Context &context)
{
    if (context.model.course.isPassed(Lesson::FinalTest))
        return new MedalScreen(context);
    return new FinalTestScreen(context);
}
