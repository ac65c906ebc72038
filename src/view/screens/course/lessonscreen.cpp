#include "view/screens/course/lessonscreen.h"

#include "model/textutils.h"
#include "ui_lessonscreen.h"
#include "view/screens/course/finaltestscreen.h"
#include "view/screens/course/lessonlistscreen.h"
#include "view/screens/course/slides.h"
#include "view/screens/feedback.h"
#include "view/text/gametext.h"
#include "view/text/lessontext.h"

LessonScreen::LessonScreen(const Context &context, Lesson lesson, AfterPassing afterPassing)
    : BoardScreen(context)
    , m_ui(std::make_unique<Ui::LessonScreen>())
    , m_plan(planOf(lesson))
    , m_course(context.model.course)
    , m_afterPassing(afterPassing)
    , m_quiz(m_course, lesson, context.model.computer)
    , m_autoAdvance(this->context(), this)
    , m_tasksInRound(m_course.roundLength(lesson))
{
    const bool isUnderWay = m_course.tasksLeft(lesson) > 0;
    if (!m_plan.example.empty() && !isUnderWay)
        m_quiz.showExample();
    else
        m_quiz.askNext();

    setUpForm(*m_ui);
    setBelongsToLearner();
    setGame(m_quiz.game());
    addHintButton(m_ui->hintButton);
    addWhyButton(m_ui->wrongButton);
    addNextButton(m_ui->goOnButton);
    useSingleButtonRow();
    connect(&m_quiz, &Quiz::advanced, this, &LessonScreen::announce);
    connect(&m_autoAdvance, &AutoAdvance::triggered, this, &LessonScreen::onEnterPressed);
}

LessonScreen::~LessonScreen() = default;

void LessonScreen::setPaused(bool isPaused)
{
    m_quiz.setPaused(isPaused);
    m_autoAdvance.stop();
}

LessonScreen::Phase LessonScreen::phase() const
{
    if (m_quiz.state() == Quiz::Wrong)
        return Wrong;
    if (m_quiz.state() == Quiz::Solved)
        return Solved;
    if (!m_quiz.isExample())
        return Asking;
    return m_slide < slides().size() ? Slide : Example;
}

// Another window may have solved the last of "Your own mistakes".
bool LessonScreen::hasNextTask() const
{
    return m_quiz.tasksLeft() > 0 && m_course.roundLength(m_plan.lesson) > 0;
}

bool LessonScreen::isJustPassed() const
{
    return phase() == Solved && m_quiz.tasksLeft() == 0;
}

Cells LessonScreen::tickedCells() const
{
    const Board board = game().board();
    if (phase() == Example && canHint())
        return m_plan.rung ? ladderAdvice(board).moves : Cells{hintFor(board).move};
    if (phase() == Wrong) {
        if (const std::optional<Cell> cell = afterMistake().overlay.goodCell)
            return {*cell};
    }
    return {};
}

void LessonScreen::recordHelpUsed()
{
    if (phase() == Asking)
        m_quiz.markMissed();
}

// A ticked cell can always be played.
void LessonScreen::onCellPicked(Cell cell)
{
    if (contains(tickedCells(), cell)) {
        if (phase() == Wrong)
            m_quiz.takeBack();
        game().play(cell);
    } else if (phase() == Slide) {
        showNextSlide();
    } else if (phase() == Example) {
        context().feedback.refuse([] { return tr("Play a dotted mark."); });
    } else {
        BoardScreen::onCellPicked(cell);
    }
}

void LessonScreen::onEnterPressed()
{
    if (phase() == Slide)
        showNextSlide();
    else if (phase() == Example && canHint())
        game().play(tickedCells().front());
    else if (phase() == Wrong)
        m_quiz.takeBack();
    else if (phase() == Solved && hasNextTask())
        askNext();
    else if (phase() == Solved)
        leaveLesson();
}

void LessonScreen::askNext()
{
    m_followsExample = m_quiz.isExample();
    m_quiz.askNext();
}

void LessonScreen::showNextSlide()
{
    ++m_slide;
    clearCoach();
    refresh(Narration::Coach);
}

void LessonScreen::leaveLesson()
{
    const std::optional<Lesson> next =
        isPractice(m_plan.lesson) ? m_course.nextPractice() : lessonAfter(m_plan.lesson);
    if (m_afterPassing == NewGame)
        startNewGame();
    else if (!next)
        replaceWith(new LessonListScreen(context()));
    else if (next == Lesson::FinalTest)
        replaceWith(newFinalTestOrMedal(context()));
    else
        replaceWith(new LessonScreen(context(), *next));
}

void LessonScreen::announce()
{
    m_autoAdvance.onMove();
    if (phase() == Solved) {
        context().soundEffects.queue(isJustPassed() ? Sound::Star : Sound::RightAnswer);
        say(state().messages.result.text);
        refresh(Narration::Coach);
        celebrateResult();
        const bool hasNews = isJustPassed() || !state().messages.coach.isEmpty();
        if (!hasNews)
            m_autoAdvance.start();
    } else if (phase() == Wrong) {
        context().soundEffects.queue(Sound::Refusal);
        refresh(Narration::StatusAndCoach);
    } else if (game().moves().empty()) { // a new task
        focusCell(5);
        refresh(Narration::Everything);
    } else {
        refresh(game().isComputersTurn() ? Narration::Nothing : Narration::Coach);
    }
}

Explanation LessonScreen::slides() const
{
    return Slides::of(m_plan.lesson, coachText());
}

void LessonScreen::describe(State &state) const
{
    const QString name = LessonText::of(m_plan.lesson).name;
    state.board.acceptsMoves = phase() == Asking;
    state.speech.isQuiz = true;
    state.speech.task = question();
    state.scoreboard.lineup.names.first = model().seats.nameAt(Seat::Left);
    const bool isCounting = !m_quiz.isExample() && m_quiz.tasksLeft() > 0;
    state.status = isCounting ? tr("%1: %n to go", nullptr, m_quiz.tasksLeft()).arg(name) : name;
    state.scoreboard.meter = {std::max(m_tasksInRound - m_quiz.tasksLeft(), 0), m_tasksInRound};
    state.speech.instruction = tr("Press Enter to continue.");
    if (phase() != Asking)
        state.scoreboard.toMove = learner();
    switch (phase()) {
    case Slide:
        state.coach = slides().at(m_slide);
        state.speech.task = state.coach.text;
        break;
    case Example:
        describeExample(state);
        break;
    case Asking:
        state.coach = whileAsking();
        state.speech.instruction.clear();
        break;
    case Wrong:
        state.status = tr("Not quite");
        state.coach = afterMistake();
        state.speech.instruction = tr("Press Enter to try again.");
        state.actions.canUndo = true;
        break;
    case Solved:
        describeSuccess(state);
    }
}

void LessonScreen::describeExample(State &state) const
{
    const Cells ticked = tickedCells();
    if (ticked.empty()) { // the computer is about to answer
        state.scoreboard.toMove = game().board().turn();
        return;
    }
    const Reason reason = hintFor(game().board());
    if (m_plan.rung) {
        state.coach.text = LessonText::rule(*m_plan.rung);
        state.coach.brief = LessonText::briefRule(*m_plan.rung);
    } else {
        const QString idea =
            game().moves().empty() ? LessonText::of(m_plan.lesson).idea : QString();
        state.coach.text =
            TextUtils::paragraph({idea, coachText().play(reason.move), coachText().why(reason)});
        state.coach.brief = coachText().briefHint(reason);
    }
    const bool hasLine = !m_plan.rung || m_plan.rung == Rung::Win || m_plan.rung == Rung::Block;
    state.coach.overlay =
        hasLine ? simpleOverlayForReason(reason) : overlayForMoves(ticked, learner());
    state.speech.instruction = tr("You are %1. Type the number of a ticked cell: %2.")
                                   .arg(GameText::mark(learner()), coachText().numbers(ticked));
    state.speech.task = TextUtils::paragraph({state.coach.text, state.speech.instruction});
}

void LessonScreen::describeSuccess(State &state) const
{
    const Board before = game().boardBeforeLastMove();
    const Cell move = game().moves().back();
    if (m_plan.isPlayedOut && game().board().outcome() == Outcome::Draw) {
        state.coach.text = tr("You did not lose!");
    } else if (m_plan.rung || m_plan.isPlayedOut || m_quiz.isExample()) { // already explained
        state.coach.overlay = overlayForMove(move, learner());
    } else {
        state.coach = approve(before, move, coachText());
        state.coach.brief.line = coachText().briefReview(judge(before, move)).headline;
    }

    state.messages.result = isJustPassed() ? Result{Result::Passed, tr("Lesson passed!")}
                                           : Result{Result::RightAnswer, tr("Good move!")};
    if (m_quiz.isMissed() && !isJustPassed()) {
        state.coach.brief.line = tr("You can try this one again later.");
        state.coach.text = TextUtils::paragraph({state.coach.text, state.coach.brief.line});
    }
}

QString LessonScreen::question() const
{
    return LessonText::of(m_plan.lesson).question.arg(GameText::mark(learner()));
}

CoachMessage LessonScreen::whileAsking() const
{
    if (game().moves().empty()) {
        const QString lead = m_followsExample ? tr("Now try it on your own.") : QString();
        return {.text = TextUtils::paragraph({lead, question()}),
                .overlay = {},
                .brief = LessonText::of(m_plan.lesson).briefQuestion};
    }
    // The learner's own last move, whether or not the computer has answered it yet.
    const bool isAnswered = game().moves().size() % 2 == 0;
    const Cells moves = isAnswered ? withoutLast(game().moves()) : game().moves();
    const Position before{game().position().start, withoutLast(moves)};
    const Verdict verdict = judge(before.board(), moves.back());
    if (verdict.fork) {
        CoachMessage message = reviewOf(verdict, coachText());
        message.brief.line = tr("Now win!");
        message.text = TextUtils::paragraph({message.text, message.brief.line});
        return message;
    }
    return {.text = isAnswered ? tr("Keep going!") : QString(),
            .overlay = {},
            .brief = {tr("Good so far!")}};
}

CoachMessage LessonScreen::afterMistake() const
{
    if (m_plan.rung)
        return correctionOf(game().boardBeforeLastMove(), game().moves().back(), coachText());
    return refute(game().boardBeforeLastMove(), game().moves().back(), coachText());
}

QString LessonScreen::primaryButtonText() const
{
    if (phase() == Wrong)
        return tr("Try again");
    if (phase() == Example)
        return tr("Show me");
    if (isJustPassed() && m_afterPassing == NewGame)
        return tr("Play %1").arg(GameText::name(model().match.opponent()));
    return tr("Next");
}

void LessonScreen::updateButtons()
{
    updateSteps();
    // The middle button is Why? where there is a reason to give, and otherwise Hint.
    const bool isExplained = phase() == Solved && isPractice(m_plan.lesson) && !m_plan.isPlayedOut
                             && !m_quiz.isExample();
    const bool hasWhy =
        isExplained || phase() == Slide || phase() == Wrong || !tickedCells().empty();
    updateWhyButton(m_ui->wrongButton, hasWhy);
    setCoachButtonText(m_ui->hintButton, Coach::Hint, tr("Hint"));
    m_ui->hintButton->setAvailable(!hasWhy, phase() == Asking && canHint());
    m_ui->goOnButton->setText(primaryButtonText());
    m_ui->goOnButton->setPicture(phase() == Wrong ? Icon::Again : Icon::Next);
    m_ui->goOnButton->setAvailable(true, phase() != Asking);
}

void LessonScreen::updateSteps()
{
    LessonSteps::State state{.lessons = {}, .passed = {}, .current = m_plan.lesson};
    for (const LessonPlan &plan : allLessons) {
        const bool isOnPage = m_plan.rung ? plan.rung.has_value() : isPractice(plan.lesson);
        const bool hasTasks = m_course.roundLength(plan.lesson) > 0 || plan.lesson == m_plan.lesson;
        if (isOnPage && hasTasks)
            state.lessons.append(plan.lesson);
        if (m_course.isPassed(plan.lesson))
            state.passed.append(plan.lesson);
    }
    m_ui->heading->setState(state);
}
