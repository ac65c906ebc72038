#include "view/modes/course/taskmode.h"

#include "model/words.h"
#include "ui_taskpanel.h"
#include "view/modes/course/finaltestmode.h"
#include "view/modes/course/mapmode.h"
#include "view/text/gamewords.h"
#include "view/text/lessonwords.h"

TaskMode::TaskMode(const Context &context, Lesson lesson, Sequel sequel)
    : Mode(context)
    , m_ui(std::make_unique<Ui::TaskPanel>())
    , m_plan(planOf(lesson))
    , m_course(context.model.course)
    , m_sequel(sequel)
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
    setGoOnButton(m_ui->goOnButton);
    connect(&m_quiz, &Quiz::advanced, this, &TaskMode::announce);
    connect(&m_autoAdvance, &AutoAdvance::due, this, &TaskMode::goOn);
}

TaskMode::~TaskMode() = default;

void TaskMode::setOnHold(bool isOnHold)
{
    m_quiz.setOnHold(isOnHold);
    m_autoAdvance.stop();
}

TaskMode::Phase TaskMode::phase() const
{
    if (m_quiz.state() == Quiz::Wrong)
        return Wrong;
    if (m_quiz.state() == Quiz::Solved)
        return Solved;
    if (!m_quiz.isExample())
        return Asking;
    return m_slide < leadIn(CoachWords()).size() ? LeadIn : Example;
}

// Another window may have solved the last of "Your own mistakes".
bool TaskMode::hasNextTask() const
{
    return m_quiz.tasksLeft() > 0 && m_course.roundLength(m_plan.lesson) > 0;
}

bool TaskMode::isJustPassed() const
{
    return phase() == Solved && m_quiz.tasksLeft() == 0;
}

Cells TaskMode::tickedCells() const
{
    const Board board = game().board();
    if (phase() == Example && canHint())
        return m_plan.rung ? climbLadder(board).moves : Cells{hintFor(board).move};
    if (phase() == Wrong) {
        if (const std::optional<Cell> cell = afterMistake(coachWords()).sketch.goodCell)
            return {*cell};
    }
    return {};
}

void TaskMode::noteHelp()
{
    if (phase() == Asking)
        m_quiz.markMissed();
}

// A ticked cell can always be played.
void TaskMode::pick(Cell cell)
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
        Mode::pick(cell);
    }
}

void TaskMode::goOn()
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

void TaskMode::askNext()
{
    m_followsExample = m_quiz.isExample();
    m_quiz.askNext();
}

void TaskMode::showNextSlide()
{
    ++m_slide;
    present(Narration::Coach);
}

void TaskMode::leaveLesson()
{
    const std::optional<Lesson> next =
        isPractice(m_plan.lesson) ? m_course.nextPractice() : lessonAfter(m_plan.lesson);
    if (m_sequel == NewGame)
        emit wantsNewGame();
    else if (!next)
        handOver(new MapMode(context(), MapMode::LearnToWin));
    else if (next == Lesson::FinalTest)
        handOver(newFinalTestOrMedal(context()));
    else
        handOver(new TaskMode(context(), *next));
}

void TaskMode::announce()
{
    m_autoAdvance.stop();
    if (phase() == Solved) {
        const Scene shown = scene();
        context().soundtrack.cue(isJustPassed() ? Sound::Star : Sound::RightAnswer);
        present(Narration::StatusAndCoach);
        emit celebrated(shown.result.kind);
        const bool hasNews = isJustPassed() || !shown.coach.words.isEmpty();
        if (!hasNews)
            m_autoAdvance.start();
    } else if (phase() == Wrong) {
        context().soundtrack.cue(Sound::Refusal);
        present(Narration::StatusAndCoach);
    } else if (game().moves().empty()) { // a new task
        emit pointedAt(5);
        present(Narration::Everything);
    } else {
        present(game().isComputersTurn() ? Narration::Nothing : Narration::Coach);
    }
}

// Why Side comes before Corner is shown by letting the corner lose.
Explanation TaskMode::leadIn(const CoachWords &words) const
{
    if (m_plan.rung != Rung::Side)
        return {};
    constexpr Cell corner = 3;
    constexpr Cell block = 7;
    Idea suppose{tr("You are O. A corner is often good, but not here. Suppose that you play %1.")
                     .arg(words.numbers({corner})),
                 {}};
    suppose.sketch.ghosts[corner] = {Mark::O, 1};
    Idea loss{tr("They block at %1, and then have two ways to win. You can stop only one.")
                  .arg(words.numbers({block})),
              sketchOfReason(hintFor(game().board().after(corner)))};
    loss.sketch.ghosts = {{corner, {Mark::O, 1}}, {block, {Mark::X, 2}}};
    loss.sketch.goodCell.reset();
    return {suppose, loss};
}

Scene TaskMode::plainScene(const CoachWords &words) const
{
    const QString name = LessonWords::of(m_plan.lesson).name;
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
        scene.coach = leadIn(words).at(m_slide);
        scene.task = scene.coach.words;
        break;
    case Example:
        describeExample(scene, words);
        break;
    case Asking:
        scene.caption = tr("%1: %n to go", nullptr, m_quiz.tasksLeft()).arg(name);
        scene.coach = whileAsking(words);
        scene.wayOn.clear();
        break;
    case Wrong:
        scene.caption = tr("Not quite");
        scene.progress = scene.caption;
        scene.coach = afterMistake(words);
        scene.wayOn = tr("Press Enter to try again.");
        scene.canUndo = true;
        break;
    case Solved:
        describeSuccess(scene, words);
    }
    return scene;
}

void TaskMode::describeExample(Scene &scene, const CoachWords &words) const
{
    const Cells ticked = tickedCells();
    if (ticked.empty()) { // the computer is about to answer
        scene.subject.reset();
        return;
    }
    const Reason reason = hintFor(game().board());
    QString idea = words.why(reason);
    if (m_plan.rung)
        idea = LessonWords::rung(*m_plan.rung);
    else if (game().moves().empty())
        idea =
            Words::paragraph({LessonWords::of(m_plan.lesson).idea, words.play(reason.move), idea});
    else
        idea = Words::paragraph({words.play(reason.move), idea});

    const bool hasLine = !m_plan.rung || m_plan.rung == Rung::Win || m_plan.rung == Rung::Block;
    scene.coach.sketch = hasLine ? sketchOfReason(reason) : sketchOfMoves(ticked, learner());
    scene.coach.words = m_plan.rung ? idea + u'\n' + tr("Play a cell that has a tick.") : idea;
    scene.wayOn = tr("You are %1. Type the number of a ticked cell: %2.")
                      .arg(GameWords::mark(learner()), words.numbers(ticked));
    scene.task = Words::paragraph({idea, scene.wayOn});
}

void TaskMode::describeSuccess(Scene &scene, const CoachWords &words) const
{
    const Board before = game().boardBeforeLastMove();
    const Cell move = game().moves().back();
    if (m_plan.isPlayedOut && game().board().outcome() == Outcome::Draw)
        scene.coach.words = tr("You held the draw against perfect play.");
    else if (m_plan.rung || m_plan.isPlayedOut || m_quiz.isExample()) // all has been said
        scene.coach.sketch = sketchOfMove(move, learner());
    else
        scene.coach = approve(before, move, words);

    scene.result = isJustPassed() ? Result{Result::Passed, tr("Lesson passed!")}
                                  : Result{Result::RightAnswer, tr("Good move!")};
    scene.caption = scene.result.words;
    if (isJustPassed())
        scene.progress = LessonWords::of(m_plan.lesson).name;
    else if (m_quiz.isMissed())
        scene.coach.words =
            Words::paragraph({scene.coach.words, tr("This one will come back later.")});
}

QString TaskMode::question() const
{
    return LessonWords::of(m_plan.lesson).question.arg(GameWords::mark(learner()));
}

Idea TaskMode::whileAsking(const CoachWords &words) const
{
    if (game().moves().empty()) {
        const QString lead = m_followsExample ? tr("Now try it without the ticks.") : QString();
        return {Words::paragraph({lead, question()}), {}};
    }
    // The learner's own last move, whether or not the computer has answered it yet.
    const bool isAnswered = game().moves().size() % 2 == 0;
    const Cells moves = isAnswered ? withoutLast(game().moves()) : game().moves();
    const Position before{game().position().start, withoutLast(moves)};
    const Verdict verdict = judge(before.board(), moves.back());
    if (verdict.fork)
        return {Words::paragraph({words.review(verdict), tr("Now win!")}), sketchOfReview(verdict)};
    if (isAnswered)
        return {tr("Good so far. Keep going."), {}};
    return {};
}

Idea TaskMode::afterMistake(const CoachWords &words) const
{
    if (m_plan.rung)
        return correctionOf(game().boardBeforeLastMove(), game().moves().back(), words);
    return refute(game().boardBeforeLastMove(), game().moves().back(), words);
}

void TaskMode::retranslate()
{
    m_ui->retranslateUi(this);
}

QString TaskMode::nameOfWayOn() const
{
    if (phase() == Wrong)
        return tr("Try again");
    if (phase() == Example)
        return tr("Show me");
    if (isJustPassed() && m_sequel == NewGame)
        return tr("Play against %1").arg(GameWords::level(model().match.opponent()));
    return tr("Next");
}

void TaskMode::updatePanel()
{
    updateSteps();
    nameCoachButton(m_ui->hintButton, Coach::Hint, tr("Show me"));
    offerWhatGoesWrong(m_ui->wrongButton, phase() == Wrong);
    m_ui->hintButton->offer(phase() == Asking, canHint());
    m_ui->goOnButton->setText(nameOfWayOn());
    m_ui->goOnButton->offer(true, phase() != Asking);
}

void TaskMode::updateSteps()
{
    LessonSteps::Look look{.lessons = {}, .passed = {}, .current = m_plan.lesson};
    for (const LessonPlan &plan : allLessons) {
        const bool isOnPage = m_plan.rung ? plan.rung.has_value() : isPractice(plan.lesson);
        const bool hasTasks = m_course.roundLength(plan.lesson) > 0 || plan.lesson == m_plan.lesson;
        if (isOnPage && hasTasks)
            look.lessons.append(plan.lesson);
        if (m_course.isPassed(plan.lesson))
            look.passed.append(plan.lesson);
    }
    m_ui->heading->setLook(look);
}
