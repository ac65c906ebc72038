#include "model/course/course.h"

#include "model/storage/keys.h"

#include <algorithm>

#include <QDate>

namespace {

// std::shuffle differs between compilers. This gives the same order everywhere.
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
void startWithEmptiest(std::vector<Shape> &tasks, size_t roundLength)
{
    std::iter_swap(tasks.begin(), std::min_element(tasks.begin(), tasks.end(), hasFewerMarks));
    tasks.resize(std::min(tasks.size(), roundLength));
    std::stable_sort(tasks.begin(), tasks.end(), hasFewerMarks);
}

} // namespace

Course::Course(Storage &storage, Roster &roster, const ProgressReader &progressReader,
               const Seats &seats, Random &random)
    : m_storage(storage)
    , m_roster(roster)
    , m_progressReader(progressReader)
    , m_seats(seats)
    , m_random(random)
{
    connect(&seats, &Seats::playerLeft, this, [this](Seat seat) {
        if (seat == Seat::Left)
            emit interrupted(LearnerLeft);
    });
    connect(&progressReader, &ProgressReader::startedOver, this, [this](const Person &person) {
        m_idSuffix = m_windowId + newId(); // or new progress would overwrite the hidden records
        if (person == learner())
            emit interrupted(StartedOver);
    });
}

// A replaced record is removed only up to the revision known here. If another computer has updated
// it since, it stays.
void Course::addLessonProgress(SaveData &change, LessonProgress record,
                               const QList<LessonProgress> &replaced)
{
    record.player = ownerId();
    record.id =
        QStringList{record.player, keyFor(lessonKeys, record.lesson), m_idSuffix}.join(u'-');
    const QList<LessonProgress> known = lessonProgressOf(record.lesson);
    for (const LessonProgress &each : known) {
        if (replaced.contains(each) || each.id.contains(m_windowId)) {
            addTombstone(change.lessonProgress, each.id);
            change.lessonProgress[each.id].revision = each.revision;
        }
    }
    addRecord(change.lessonProgress, record);
}

void Course::addPass(SaveData &change, Lesson lesson)
{
    const QString today = QDate::currentDate().toString(Qt::ISODate);
    addRecord(change.passes, Pass{{newId()}, ownerId(), lesson, today});
}

void Course::addTaskResult(SaveData &change, TaskResult::Kind kind, const Shape &task)
{
    TaskResult result = TaskResult::about(ownerId(), kind, task);
    result.id += u'-' + m_idSuffix;
    addRecord(change.taskResults, result);
}

void Course::removeMissesOf(const Shape &task, SaveData &change) const
{
    const QList<TaskResult> taskResults = m_progressReader.taskResultsOf(learner());
    for (const TaskResult &result : taskResults) {
        if (result.task == task
            && (result.kind == TaskResult::Missed || result.kind == TaskResult::Mistake))
            addTombstone(change.taskResults, result.id);
    }
}

Round Course::round(Lesson lesson) const
{
    if (!progress().rounds.contains(lesson))
        return {};
    Round round = progress().rounds.at(lesson);
    // An older or edited file may have a task that is not this lesson's.
    std::erase_if(round.toDo,
                  [&](const Board &task) { return !taskPool(lesson).contains(shapeOf(task)); });
    return round;
}

const Shapes &Course::taskPool(Lesson lesson) const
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

int Course::tasksLeft(Lesson lesson) const
{
    if (lesson == Lesson::FinalTest)
        return progress().finalTest.trapsLeft();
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
    if (last && tasksLeft(*last) > 0)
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
        // New mistakes can come at any time, so that lesson is never permanently passed.
        const bool isDone =
            plan.lesson == Lesson::Mistakes ? mistakes().empty() : isPassed(plan.lesson);
        if (isPractice(plan.lesson) && !isDone)
            return plan.lesson;
    }
    return std::nullopt;
}

// Missed tasks come first, then new ones, and solved ones only to fill the round.
std::vector<Shape> Course::tasksInOrderOfNeed(Lesson lesson) const
{
    std::vector<Shape> tasks(taskPool(lesson).begin(), taskPool(lesson).end());
    shuffle(tasks, m_random);
    const auto rank = [this](const Shape &task) {
        return std::pair(!progress().missed.contains(task), progress().solved.contains(task));
    };
    std::stable_sort(tasks.begin(), tasks.end(),
                     [&](const Shape &a, const Shape &b) { return rank(a) < rank(b); });
    return tasks;
}

Round Course::newRound(Lesson lesson)
{
    std::vector<Shape> tasks = tasksInOrderOfNeed(lesson);
    if (planOf(lesson).rung && !isPassed(lesson))
        startWithEmptiest(tasks, roundLength(lesson));
    // A trap that has been passed is not asked again, until they all have been.
    const bool skipsPassed = lesson == Lesson::Traps && progress().traps.size() < tasks.size();

    Round round;
    const auto turn = static_cast<int>(randomBelow(symmetryCount, m_random));
    for (int index = 0; index < roundLength(lesson); ++index) {
        const Shape &task = tasks.at(index % tasks.size());
        if (skipsPassed && progress().traps.contains(task))
            continue;
        const Board board = Board::fromText(task).value();
        round.toDo.push_back(transformed(board, (turn + index) % symmetryCount));
    }
    return round;
}

Round Course::markMissed(Lesson lesson, Round round)
{
    round.isMissed = true;
    SaveData change;
    addLessonProgress(change, {{}, {}, lesson, round}, lessonProgressOf(lesson));
    m_storage.put(change);
    return round;
}

Round Course::finishTask(Lesson lesson, Round round)
{
    const Board task = round.toDo.at(0);
    const Shape shape = shapeOf(task);
    round.toDo.erase(round.toDo.begin());

    SaveData change;
    if (round.isMissed) {
        const int otherSymmetry = 1 + static_cast<int>(randomBelow(symmetryCount - 1, m_random));
        round.toDo.push_back(transformed(task, otherSymmetry));
        round.isMissed = false;
        addTaskResult(change, TaskResult::Missed, shape);
    } else {
        addTaskResult(change, lesson == Lesson::Traps ? TaskResult::TrapPassed : TaskResult::Solved,
                      shape);
        removeMissesOf(shape, change);
    }
    if (round.toDo.empty())
        addPass(change, lesson);
    addLessonProgress(change, {{}, {}, lesson, round}, lessonProgressOf(lesson));
    m_storage.put(change);
    return round;
}

void Course::saveFinalTest(const FinalTestRecord &test, bool isPassed,
                           const QList<LessonProgress> &continued)
{
    SaveData change;
    addLessonProgress(change, {{}, {}, Lesson::FinalTest, {}, test}, continued);
    if (isPassed)
        addPass(change, Lesson::FinalTest);
    m_storage.put(change);
}

void Course::takeFinalTestAgain()
{
    FinalTestRecord test = progress().finalTest;
    if (test.trapsLeft() > 0 || !test.moves.empty())
        return;
    test.choices.clear();
    saveFinalTest(test, false, lessonProgressOf(Lesson::FinalTest));
}

Change Course::prepareStartOver(const Person &person)
{
    SaveData records;
    addRecord(records.courseResets, newCourseReset(m_roster.idsOf(person), m_storage.data()));
    return {m_storage, records};
}
