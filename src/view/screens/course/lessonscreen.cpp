#include "view/screens/course/lessonscreen.h"

#include "model/textutils.h"
#include "ui_lessonscreen.h"
#include "view/screens/course/finaltestscreen.h"
#include "view/screens/course/lessonlistscreen.h"
#include "view/text/gametext.h"
#include "view/text/lessontext.h"

LessonScreen::LessonScreen(const Context &context, Lesson lesson, AfterPassing afterPassing)
    : Screen(context)
    , m_ui(std::make_unique<Ui::LessonScreen>())
    , m_plan(planOf(lesson))
    , m_course(context.model.course)
    , m_afterPassing(afterPassing)
    , m_quiz(m_course, lesson, context.model.computer)
    , m_autoAdvance(context.settings, this)
    , m_tasksInRound(m_course.roundLength(lesson))
{
    const bool isUnderWay = m_course.left(lesson) > 0;
    if (!m_plan.example.empty() && !isUnderWay)
        m_quiz.showExample();
    else
        m_quiz.askNext();

    m_ui->setupUi(this);
    setHeading(m_ui->heading);
    setGame(m_quiz.game());
    addHintButton(m_ui->hintButton);
    addCoachButton(m_ui->wrongButton, Coach::WhatGoesWrong);
    setNextButton(m_ui->goOnButton);
    connect(&m_quiz, &Quiz::advanced, this, &LessonScreen::announce);
    connect(&m_autoAdvance, &AutoAdvance::due, this, &LessonScreen::advance);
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
    return m_slide < leadIn(CoachText()).size() ? LeadIn : Example;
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
        return m_plan.rung ? climbLadder(board).moves : Cells{hintFor(board).move};
    if (phase() == Wrong) {
        if (const std::optional<Cell> cell = afterMistake(coachText()).overlay.goodCell)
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
void LessonScreen::pick(Cell cell)
{
    if (contains(tickedCells(), cell)) {
        if (phase() == Wrong)
            m_quiz.takeBack();
        game().play(cell);
    } else if (phase() == LeadIn) {
        showNextSlide();
    } else if (phase() == Example) {
        emit refused([] { return tr("Play a cell that has a tick."); });
    } else {
        Screen::pick(cell);
    }
}

void LessonScreen::advance()
{
    if (phase() == LeadIn)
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
    present(Narration::Coach);
}

void LessonScreen::leaveLesson()
{
    const std::optional<Lesson> next =
        isPractice(m_plan.lesson) ? m_course.nextPractice() : lessonAfter(m_plan.lesson);
    if (m_afterPassing == NewGame)
        emit wantsNewGame();
    else if (!next)
        handOver(new LessonListScreen(context(), LessonListScreen::LearnToWin));
    else if (next == Lesson::FinalTest)
        handOver(newFinalTestOrMedal(context()));
    else
        handOver(new LessonScreen(context(), *next));
}

void LessonScreen::announce()
{
    m_autoAdvance.stop();
    if (phase() == Solved) {
        const Scene shown = scene();
        context().soundEffects.queue(isJustPassed() ? Sound::Star : Sound::RightAnswer);
        present(Narration::StatusAndCoach);
        emit celebrated(shown.result.kind);
        const bool hasNews = isJustPassed() || !shown.coach.text.isEmpty();
        if (!hasNews)
            m_autoAdvance.start();
    } else if (phase() == Wrong) {
        context().soundEffects.queue(Sound::Refusal);
        present(Narration::StatusAndCoach);
    } else if (game().moves().empty()) { // a new task
        emit pointedAt(5);
        present(Narration::Everything);
    } else {
        present(game().isComputersTurn() ? Narration::Nothing : Narration::Coach);
    }
}

// Why Side comes before Corner is shown by letting the corner lose.
Explanation LessonScreen::leadIn(const CoachText &coachText) const
{
    if (m_plan.rung != Rung::Side)
        return {};
    constexpr Cell corner = 3;
    constexpr Cell block = 7;
    CoachMessage suppose{
        tr("You are O. A corner is often good, but not here. Suppose that you play %1.")
            .arg(coachText.numbers({corner})),
        {}};
    suppose.overlay.ghosts[corner] = {Mark::O, 1};
    CoachMessage loss{tr("They block at %1, and then have two ways to win. You can stop only one.")
                          .arg(coachText.numbers({block})),
                      overlayForReason(hintFor(game().board().after(corner)))};
    loss.overlay.ghosts = {{corner, {Mark::O, 1}}, {block, {Mark::X, 2}}};
    loss.overlay.goodCell.reset();
    return {suppose, loss};
}

Scene LessonScreen::plainScene(const CoachText &coachText) const
{
    const QString name = LessonText::of(m_plan.lesson).name;
    Scene scene;
    scene.board = phase() == Asking ? BoardMode::Quiz : BoardMode::ReadOnly;
    scene.isTask = true;
    scene.task = question();
    scene.learner = model().seats.nameAt(Seat::Left);
    scene.caption = name;
    scene.progress =
        m_quiz.isExample() ? tr("An example") : tr("%n to go", nullptr, m_quiz.tasksLeft());
    scene.meters = {{std::max(m_tasksInRound - m_quiz.tasksLeft(), 0), m_tasksInRound}};
    scene.wayOn = tr("Press Enter to continue.");
    if (phase() != Asking)
        scene.subject = learner();
    switch (phase()) {
    case LeadIn:
        scene.coach = leadIn(coachText).at(m_slide);
        scene.task = scene.coach.text;
        break;
    case Example:
        describeExample(scene, coachText);
        break;
    case Asking:
        scene.caption = tr("%1: %n to go", nullptr, m_quiz.tasksLeft()).arg(name);
        scene.coach = whileAsking(coachText);
        scene.wayOn.clear();
        break;
    case Wrong:
        scene.caption = tr("Not quite");
        scene.progress = scene.caption;
        scene.coach = afterMistake(coachText);
        scene.wayOn = tr("Press Enter to try again.");
        scene.canUndo = true;
        break;
    case Solved:
        describeSuccess(scene, coachText);
    }
    return scene;
}

void LessonScreen::describeExample(Scene &scene, const CoachText &coachText) const
{
    const Cells ticked = tickedCells();
    if (ticked.empty()) { // the computer is about to answer
        scene.subject.reset();
        return;
    }
    const Reason reason = hintFor(game().board());
    QString message = coachText.why(reason);
    if (m_plan.rung)
        message = LessonText::rung(*m_plan.rung);
    else if (game().moves().empty())
        message = TextUtils::paragraph(
            {LessonText::of(m_plan.lesson).idea, coachText.play(reason.move), message});
    else
        message = TextUtils::paragraph({coachText.play(reason.move), message});

    const bool hasLine = !m_plan.rung || m_plan.rung == Rung::Win || m_plan.rung == Rung::Block;
    scene.coach.overlay = hasLine ? overlayForReason(reason) : overlayForMoves(ticked, learner());
    scene.coach.text = m_plan.rung ? message + u'\n' + tr("Play a cell that has a tick.") : message;
    scene.wayOn = tr("You are %1. Type the number of a ticked cell: %2.")
                      .arg(GameText::mark(learner()), coachText.numbers(ticked));
    scene.task = TextUtils::paragraph({message, scene.wayOn});
}

void LessonScreen::describeSuccess(Scene &scene, const CoachText &coachText) const
{
    const Board before = game().boardBeforeLastMove();
    const Cell move = game().moves().back();
    if (m_plan.isPlayedOut && game().board().outcome() == Outcome::Draw)
        scene.coach.text = tr("You held the draw against perfect play.");
    else if (m_plan.rung || m_plan.isPlayedOut || m_quiz.isExample()) // all has been said
        scene.coach.overlay = overlayForMove(move, learner());
    else
        scene.coach = approve(before, move, coachText);

    scene.result = isJustPassed() ? Result{Result::Passed, tr("Lesson passed!")}
                                  : Result{Result::RightAnswer, tr("Good move!")};
    scene.caption = scene.result.text;
    if (isJustPassed())
        scene.progress = LessonText::of(m_plan.lesson).name;
    else if (m_quiz.isMissed())
        scene.coach.text =
            TextUtils::paragraph({scene.coach.text, tr("This one will come back later.")});
}

QString LessonScreen::question() const
{
    return LessonText::of(m_plan.lesson).question.arg(GameText::mark(learner()));
}

CoachMessage LessonScreen::whileAsking(const CoachText &coachText) const
{
    if (game().moves().empty()) {
        const QString lead = m_followsExample ? tr("Now try it without the ticks.") : QString();
        return {TextUtils::paragraph({lead, question()}), {}};
    }
    // The learner's own last move, whether or not the computer has answered it yet.
    const bool isAnswered = game().moves().size() % 2 == 0;
    const Cells moves = isAnswered ? withoutLast(game().moves()) : game().moves();
    const Position before{game().position().start, withoutLast(moves)};
    const Verdict verdict = judge(before.board(), moves.back());
    if (verdict.fork)
        return {TextUtils::paragraph({coachText.review(verdict), tr("Now win!")}),
                overlayForReview(verdict)};
    if (isAnswered)
        return {tr("Good so far. Keep going."), {}};
    return {};
}

CoachMessage LessonScreen::afterMistake(const CoachText &coachText) const
{
    if (m_plan.rung)
        return correctionOf(game().boardBeforeLastMove(), game().moves().back(), coachText);
    return refute(game().boardBeforeLastMove(), game().moves().back(), coachText);
}

void LessonScreen::retranslate()
{
    m_ui->retranslateUi(this);
}

QString LessonScreen::primaryButtonText() const
{
    if (phase() == Wrong)
        return tr("Try again");
    if (phase() == Example)
        return tr("Show me");
    if (isJustPassed() && m_afterPassing == NewGame)
        return tr("Play against %1").arg(GameText::level(model().match.opponent()));
    return tr("Next");
}

void LessonScreen::updatePanel()
{
    updateSteps();
    nameCoachButton(m_ui->hintButton, Coach::Hint, tr("Show me"));
    offerWhatGoesWrong(m_ui->wrongButton, phase() == Wrong);
    m_ui->hintButton->setAvailable(phase() == Asking, canHint());
    m_ui->goOnButton->setText(primaryButtonText());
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
