#include "model/course/course.h"

#include <algorithm>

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

Course::Course(Storage &storage, Roster &roster, const Seats &seats, Random &random)
    : m_storage(storage)
    , m_roster(roster)
    , m_seats(seats)
    , m_random(random)
{
}

// Two players who have been joined each bring a place.
const Place *Course::latestPlace() const
{
    const Place *latest = nullptr;
    const QList<Id> ids = m_roster.idsOf(learner());
    for (const Id &id : ids) {
        const Place *place = find(m_storage.data().places, id);
        if (place && (!latest || isOlder(*latest, *place)))
            latest = place;
    }
    return latest;
}

const Progress &Course::progress() const
{
    static const Progress none;
    const Place *place = latestPlace();
    return place ? place->progress : none;
}

void Course::keep(const Progress &progress, std::optional<Lesson> passed)
{
    if (progress == this->progress() && !passed)
        return;
    const Id seated = m_seats.at(Seat::Left);
    Place place;
    place.progress = progress;
    place.id = latestPlace() ? latestPlace()->id : m_roster.earnersId(seated);
    SaveData change;
    add(change.places, place);
    if (passed)
        add(change.passes, Pass{{Pass::idFor(m_roster.earnersId(seated), *passed)}});
    m_storage.put(change);
}

std::optional<Id> Course::earnerOf(const Person &person, Lesson lesson) const
{
    const QList<Id> ids = m_roster.idsOf(person);
    for (const Id &id : ids) {
        if (find(m_storage.data().passes, Pass::idFor(id, lesson)))
            return id;
    }
    return std::nullopt;
}

bool Course::isPassedBy(const Person &person, Lesson lesson) const
{
    return earnerOf(person, lesson).has_value();
}

Round Course::round(Lesson lesson) const
{
    return progress().rounds.contains(lesson) ? progress().rounds.at(lesson) : Round();
}

const Shapes &Course::poolOf(Lesson lesson) const
{
    return lesson == Lesson::Mistakes ? progress().mistakes : tasksOf(lesson);
}

int Course::roundLength(Lesson lesson) const
{
    const int length = planOf(lesson).roundLength;
    if (lesson == Lesson::Mistakes) // there may be few of those, or none
        return std::min(length, static_cast<int>(progress().mistakes.size()));
    return length;
}

int Course::left(Lesson lesson) const
{
    const FinalTestRecord &finalTest = progress().finalTest;
    if (lesson == Lesson::FinalTest)
        return static_cast<int>(finalTest.owedAs(Mark::X).size()
                                + finalTest.owedAs(Mark::O).size());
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
            plan.lesson == Lesson::Mistakes ? progress().mistakes.empty() : isPassed(plan.lesson);
        if (isPractice(plan.lesson) && !isDone)
            return plan.lesson;
    }
    return std::nullopt;
}

bool Course::open(Lesson lesson)
{
    Progress next = progress();
    next.lastLesson = lesson;
    // An older or edited file may have a task that is not this lesson's.
    std::erase_if(next.rounds[lesson].toDo,
                  [&](const Board &task) { return !poolOf(lesson).contains(shapeOf(task)); });
    keep(next);
    return !round(lesson).toDo.empty();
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

    Round round;
    const auto turn = static_cast<int>(randomBelow(symmetryCount, m_random));
    for (int index = 0; index < roundLength(lesson); ++index) {
        const Shape &task = tasks.at(index % tasks.size());
        if (skipsPassed && progress().traps.contains(task))
            continue;
        const Board board = Board::fromText(task).value();
        round.toDo.push_back(transformed(board, (turn + index) % symmetryCount));
    }
    Progress next = progress();
    next.rounds[lesson] = round;
    keep(next);
}

void Course::markMissed(Lesson lesson)
{
    Progress next = progress();
    next.rounds[lesson].isMissed = true;
    keep(next);
}

void Course::finishTask(Lesson lesson)
{
    Progress next = progress();
    Round &round = next.rounds[lesson];
    const Board task = round.toDo.at(0);
    const Shape shape = shapeOf(task);
    round.toDo.erase(round.toDo.begin());
    if (round.isMissed) {
        round.isMissed = false;
        next.missed.insert(shape);
        const int anotherWay = 1 + static_cast<int>(randomBelow(symmetryCount - 1, m_random));
        round.toDo.push_back(transformed(task, anotherWay));
        keep(next);
        return;
    }
    if (lesson == Lesson::Traps)
        next.traps.insert(shape);
    else
        next.solved.insert(shape);
    next.missed.erase(shape);
    next.mistakes.erase(shape);
    if (round.toDo.empty())
        keep(next, lesson);
    else
        keep(next);
}

void Course::noteMistake(const Board &before)
{
    Progress next = progress();
    next.mistakes.insert(shapeOf(before));
    keep(next);
}

void Course::keepFinalTest(const FinalTestRecord &record, bool isNowPassed)
{
    Progress next = progress();
    next.finalTest = record;
    if (isNowPassed)
        keep(next, Lesson::FinalTest);
    else
        keep(next);
}

void Course::takeFinalTestAgain()
{
    if (left(Lesson::FinalTest) > 0 || !progress().finalTest.moves.empty())
        return;
    Progress next = progress();
    next.finalTest.choices.clear();
    keep(next);
}

SaveData Course::startOver(const Person &person)
{
    const SaveData &data = m_storage.data();
    SaveData change;
    const QList<Id> ids = m_roster.idsOf(person);
    for (const Id &id : ids) {
        if (find(data.places, id))
            addRemoval(change.places, id);
        for (const LessonPlan &plan : allLessons) {
            if (find(data.passes, Pass::idFor(id, plan.lesson)))
                addRemoval(change.passes, Pass::idFor(id, plan.lesson));
        }
    }
    return m_storage.put(change);
}
