#include "model/course/course.h"

#include <algorithm>

#include <QDate>

namespace {

// std::shuffle differs between compilers. With this, a seed means the same anywhere.
void shuffle(std::vector<Shape> &tasks, Random &random)
{
    for (size_t count = tasks.size(); count > 1; --count)
        std::swap(tasks[count - 1], tasks[randomBelow(count, random)]);
}

bool hasFewerMarks(const Shape &a, const Shape &b)
{
    return std::count(a.begin(), a.end(), '.') > std::count(b.begin(), b.end(), '.');
}

// A beginner starts on the emptiest board that there is, and the boards get fuller from there.
void beginWithTheSparsest(std::vector<Shape> &tasks, size_t roundLength)
{
    std::iter_swap(tasks.begin(), std::min_element(tasks.begin(), tasks.end(), hasFewerMarks));
    tasks.resize(std::min(tasks.size(), roundLength));
    std::stable_sort(tasks.begin(), tasks.end(), hasFewerMarks);
}

} // namespace

Course::Course(Storage &storage, Roster &roster, const Notebook &notebook, const Seats &seats,
               Random &random)
    : m_storage(storage)
    , m_roster(roster)
    , m_notebook(notebook)
    , m_seats(seats)
    , m_random(random)
{
}

Run Course::runOf(Lesson lesson) const
{
    Run run;
    run.lesson = lesson;
    run.round = round(lesson);
    if (lesson == Lesson::FinalTest)
        run.test = progress().finalTest;
    return run;
}

// A run that is replaced is removed only as far as it is known. If another computer has carried it
// on meanwhile, it stays.
void Course::addRun(SaveData &change, Run run, Replacing replacing)
{
    run.player = earner();
    run.id = Pass::idFor(run.player, run.lesson) + u'-' + m_window;
    const QList<Run> known = m_notebook.runsOf(learner(), run.lesson);
    for (const Run &each : known) {
        if (replacing == EveryRun || each.id.endsWith(m_window)) {
            addRemoval(change.runs, each.id);
            change.runs[each.id].revision = each.revision;
        }
    }
    addRecord(change.runs, run);
}

void Course::addPass(SaveData &change, Lesson lesson)
{
    // The guest who has passed it before may have been someone else.
    if (!isPassed(lesson) || learner().isGuest()) {
        const QString today = QDate::currentDate().toString(Qt::ISODate);
        addRecord(change.passes, Pass{{Pass::idFor(earner(), lesson)}, today});
    }
}

void Course::addNote(SaveData &change, Note::Kind kind, const Shape &task)
{
    addRecord(change.notes, Note::about(earner(), kind, task));
}

void Course::removeNote(SaveData &change, Note::Kind kind, const Shape &task) const
{
    const QList<Id> ids = m_roster.idsOf(learner());
    for (const Id &id : ids) {
        const Id note = Note::about(id, kind, task).id;
        if (findRecord(m_storage.data().notes, note))
            addRemoval(change.notes, note);
    }
}

void Course::keep(const Run &run)
{
    SaveData change;
    addRun(change, run);
    m_storage.put(change);
}

Round Course::round(Lesson lesson) const
{
    return progress().rounds.contains(lesson) ? progress().rounds.at(lesson) : Round();
}

const Shapes &Course::poolOf(Lesson lesson) const
{
    return lesson == Lesson::Mistakes ? mistakes() : tasksOf(lesson);
}

int Course::roundLength(Lesson lesson) const
{
    const int length = planOf(lesson).roundLength;
    if (lesson == Lesson::Mistakes) // there may be few of those, or none
        return std::min(length, static_cast<int>(mistakes().size()));
    return length;
}

int Course::left(Lesson lesson) const
{
    if (lesson == Lesson::FinalTest)
        return progress().finalTest.trapsOwed();
    return static_cast<int>(round(lesson).toDo.size());
}

bool Course::hasBegunTheLadder() const
{
    const auto isBegun = [this](const LessonPlan &plan) {
        return !isPractice(plan.lesson) && progress().rounds.contains(plan.lesson);
    };
    return std::any_of(allLessons.begin(), allLessons.end(), isBegun);
}

Lesson Course::suggestedLesson() const
{
    // Whoever has passed the 45 traps needs no ladder before the final test.
    const bool isReady = isPassed(Lesson::Traps) || isPassed(Lesson::FinalTest);
    const std::optional<Lesson> last = progress().lastLesson;
    if (last && left(*last) > 0)
        return *last;
    for (const LessonPlan &plan : allLessons) {
        if (plan.rung && !isPassed(plan.lesson) && !isReady)
            return plan.lesson;
    }
    return Lesson::FinalTest;
}

std::optional<Lesson> Course::nextPractice() const
{
    for (const LessonPlan &plan : allLessons) {
        // New mistakes can come at any time, so that lesson is never passed for good.
        const bool isDone =
            plan.lesson == Lesson::Mistakes ? mistakes().empty() : isPassed(plan.lesson);
        if (isPractice(plan.lesson) && !isDone)
            return plan.lesson;
    }
    return std::nullopt;
}

bool Course::open(Lesson lesson)
{
    Run run = runOf(lesson);
    // An older or edited file may have a task that is not this lesson's.
    std::erase_if(run.round.toDo,
                  [&](const Board &task) { return !poolOf(lesson).contains(shapeOf(task)); });
    // A look does not make an earlier guest's run this guest's.
    if (learner().isGuest() && progress().rounds.contains(lesson) && run.round == round(lesson))
        return !run.round.toDo.empty();
    // The final test is taken over, so that a slip in it leaves no older run that is further on.
    if (progress().lastLesson != lesson || run.round != round(lesson)
        || lesson == Lesson::FinalTest)
        keep(run);
    return !run.round.toDo.empty();
}

// Missed tasks come first, then new ones, and solved ones only to make up the number.
std::vector<Shape> Course::tasksInOrderOfNeed(Lesson lesson) const
{
    std::vector<Shape> tasks(poolOf(lesson).begin(), poolOf(lesson).end());
    shuffle(tasks, m_random);
    const auto rank = [this](const Shape &task) {
        return std::pair(!progress().missed.contains(task), progress().solved.contains(task));
    };
    std::stable_sort(tasks.begin(), tasks.end(),
                     [&](const Shape &a, const Shape &b) { return rank(a) < rank(b); });
    return tasks;
}

void Course::startRound(Lesson lesson)
{
    std::vector<Shape> tasks = tasksInOrderOfNeed(lesson);
    if (planOf(lesson).rung && !isPassed(lesson))
        beginWithTheSparsest(tasks, roundLength(lesson));
    // A trap that has been passed is not asked again, until they all have been.
    const bool skipsPassed = lesson == Lesson::Traps && progress().traps.size() < tasks.size();

    Run run;
    run.lesson = lesson;
    const auto turn = static_cast<int>(randomBelow(symmetryCount, m_random));
    for (int index = 0; index < roundLength(lesson); ++index) {
        const Shape &task = tasks.at(index % tasks.size());
        if (skipsPassed && progress().traps.contains(task))
            continue;
        const Board board = Board::fromText(task).value();
        run.round.toDo.push_back(transformed(board, (turn + index) % symmetryCount));
    }
    keep(run);
}

void Course::markMissed(Lesson lesson)
{
    Run run = runOf(lesson);
    run.round.isMissed = true;
    keep(run);
}

void Course::finishTask(Lesson lesson)
{
    Run run = runOf(lesson);
    std::vector<Board> &toDo = run.round.toDo;
    const Board task = toDo.at(0);
    const Shape shape = shapeOf(task);
    toDo.erase(toDo.begin());

    SaveData change;
    if (run.round.isMissed) {
        const int anotherWay = 1 + static_cast<int>(randomBelow(symmetryCount - 1, m_random));
        toDo.push_back(transformed(task, anotherWay));
        run.round.isMissed = false;
        addNote(change, Note::Missed, shape);
    } else {
        addNote(change, lesson == Lesson::Traps ? Note::TrapPassed : Note::Solved, shape);
        removeNote(change, Note::Missed, shape);
        removeNote(change, Note::Mistake, shape);
    }
    if (toDo.empty())
        addPass(change, lesson);
    addRun(change, run);
    m_storage.put(change);
}

// A run that has arrived since the test was opened has not been played on here, so it stays.
void Course::keepFinalTest(const FinalTestRecord &record, bool isNowPassed)
{
    Run run = runOf(Lesson::FinalTest);
    run.test = record;
    SaveData change;
    addRun(change, run, learner().isGuest() ? EveryRun : OwnRun);
    if (isNowPassed)
        addPass(change, Lesson::FinalTest);
    m_storage.put(change);
}

void Course::takeFinalTestAgain()
{
    if (left(Lesson::FinalTest) > 0 || !progress().finalTest.moves.empty())
        return;
    Run run = runOf(Lesson::FinalTest);
    run.test.choices.clear();
    keep(run);
}

SaveData Course::startOver(const Person &person)
{
    SaveData change;
    const QList<Id> ids = m_roster.idsOf(person);
    for (const Id &id : ids)
        addRecord(change.restarts, Restart{{id}, m_storage.highestRevision()});
    return m_storage.put(change);
}
