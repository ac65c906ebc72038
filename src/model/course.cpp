#include "model/course.h"

#include "core/symmetry.h"

namespace {

int countAmong(const Shapes &shapes, Lesson lesson)
{
    const std::vector<Task> &tasks = tasksOf(lesson);
    return static_cast<int>(std::count_if(
        tasks.begin(), tasks.end(), [&](const Task &task) { return shapes.contains(task.shape); }));
}

} // namespace

Course::Course(Storage &storage, Random &random)
    : m_storage(storage)
    , m_random(random)
{
    if (!storage.data().progress.hasCourse)
        creditEarlierLessons();
}

// Saves of format 2 know only which tasks were solved.
void Course::creditEarlierLessons()
{
    m_storage.change([](SaveData &data) {
        data.progress.hasCourse = true;
        for (const Lesson lesson : lessonsBeforeTest) {
            if (const int solved = countAmong(data.progress.solved, lesson); solved > 0)
                data.progress.lessons[lesson].isPassed = solved >= streakToPass;
        }
    });
}

LessonRecord Course::record(Lesson lesson) const
{
    const std::map<Lesson, LessonRecord> &lessons = m_storage.data().progress.lessons;
    return lessons.contains(lesson) ? lessons.at(lesson) : LessonRecord();
}

Course::Standing Course::standing(Lesson lesson) const
{
    if (!m_storage.data().progress.lessons.contains(lesson))
        return New;
    return record(lesson).isPassed ? Passed : Begun;
}

double Course::shareDone(Lesson lesson) const
{
    if (lesson == Lesson::FinalTest)
        return 1 - trapsLeft() / static_cast<double>(tasksOf(lesson).size());
    return std::min(record(lesson).streak, streakToPass) / static_cast<double>(streakToPass);
}

Course::Stage Course::stage(Lesson lesson) const
{
    const Round round = record(lesson).round;
    if (lesson == Lesson::FinalTest)
        return trapsLeft() == 0 ? AtFinish : AtTask;
    if (!round.toDo.empty())
        return AtTask;
    return round.done.empty() ? AtRule : AtRoundEnd;
}

Lesson Course::suggestedLesson() const
{
    const std::optional<Lesson> place = m_storage.data().progress.place;
    if (place && (standing(*place) != Passed || stage(*place) == AtTask))
        return *place;
    for (const Lesson lesson : lessonsBeforeTest) {
        if (standing(lesson) != Passed && standing(Lesson::FinalTest) != Passed)
            return lesson;
    }
    return Lesson::FinalTest;
}

Lesson Course::lessonAfter(Lesson lesson)
{
    Q_ASSERT(lesson != wholeCourse.back());
    return *(std::find(wholeCourse.begin(), wholeCourse.end(), lesson) + 1);
}

Course::Advice Course::advice(Lesson lesson) const
{
    const auto [isPassed, streak, round] = record(lesson);
    if (round.rightCount() * 2 < static_cast<int>(round.done.size()))
        return ReadRuleAgain;
    return isPassed ? GoOn : PlayOn;
}

int Course::trapsLeft() const
{
    return static_cast<int>(tasksOf(Lesson::FinalTest).size())
           - countAmong(m_storage.data().progress.traps, Lesson::FinalTest);
}

bool Course::isOwnMistake(const Cells &task) const
{
    return m_storage.data().progress.mistakes.contains(shapeOf(task));
}

int Course::ownMistakeCount(Lesson lesson) const
{
    return countAmong(m_storage.data().progress.mistakes, lesson);
}

void Course::open(Lesson lesson)
{
    m_storage.change([lesson](SaveData &data) {
        data.progress.place = lesson;
        // An edited file may have put a task into the wrong lesson.
        std::erase_if(data.progress.lessons[lesson].round.toDo, [lesson](const Cells &task) {
            return countAmong({shapeOf(task)}, lesson) == 0;
        });
    });
    if (lesson == Lesson::FinalTest)
        dealTraps();
}

std::vector<Task> Course::shuffled(Lesson lesson)
{
    std::vector<Task> tasks = tasksOf(lesson);
    for (size_t left = tasks.size(); left > 1; --left)
        std::swap(tasks[left - 1], tasks[randomBelow(left, m_random)]);
    return tasks;
}

Cells Course::turned(const Cells &moves)
{
    return transformed(moves, static_cast<int>(randomBelow(symmetryCount, m_random)));
}

// Every trap that is not yet passed waits in the queue, once.
void Course::dealTraps()
{
    m_storage.change([this](SaveData &data) {
        std::vector<Cells> &queue = data.progress.lessons[Lesson::FinalTest].round.toDo;
        Shapes dealt = data.progress.traps;
        std::erase_if(queue,
                      [&](const Cells &task) { return !dealt.insert(shapeOf(task)).second; });
        for (const Task &trap : shuffled(Lesson::FinalTest)) {
            if (!dealt.contains(trap.shape))
                queue.push_back(turned(trap.moves));
        }
    });
}

void Course::startRound(Lesson lesson)
{
    if (lesson == Lesson::FinalTest) {
        m_storage.change([](SaveData &data) { data.progress.traps.clear(); });
        return dealTraps();
    }
    // The learner's own mistakes first, then missed tasks, then new ones, and solved ones only to
    // make up the number.
    const Progress &progress = m_storage.data().progress;
    std::vector<Task> tasks = shuffled(lesson);
    const auto bringForward = [&tasks](const Shapes &shapes, bool isAmong) {
        std::stable_partition(tasks.begin(), tasks.end(), [&](const Task &task) {
            return shapes.contains(task.shape) == isAmong;
        });
    };
    bringForward(progress.solved, false);
    bringForward(progress.missed, true);
    bringForward(progress.mistakes, true);

    Round round;
    for (int index = 0; index < roundLength; ++index) // no lesson has fewer
        round.toDo.push_back(turned(tasks.at(index).moves));
    m_storage.change([&](SaveData &data) { data.progress.lessons[lesson].round = round; });
}

void Course::leaveRound(Lesson lesson)
{
    m_storage.change([lesson](SaveData &data) { data.progress.lessons[lesson].round = {}; });
}

void Course::markMissed(Lesson lesson)
{
    m_storage.change([lesson](SaveData &data) {
        LessonRecord &record = data.progress.lessons[lesson];
        record.streak = 0;
        record.round.isMissed = true;
        data.progress.missed.insert(shapeOf(record.round.toDo.at(0)));
    });
}

void Course::finishTask(Lesson lesson)
{
    m_storage.change([this, lesson](SaveData &data) {
        Progress &progress = data.progress;
        auto &[isPassed, streak, round] = progress.lessons[lesson];
        const Attempt attempt{round.toDo.at(0), !std::exchange(round.isMissed, false)};
        const std::string shape = shapeOf(attempt.task);
        round.toDo.erase(round.toDo.begin());

        if (lesson == Lesson::FinalTest) {
            if (attempt.isRight)
                progress.traps.insert(shape);
            else
                round.toDo.push_back(turned(attempt.task));
            isPassed |= countAmong(progress.traps, lesson) == std::ssize(tasksOf(lesson));
            return;
        }
        round.done.push_back(attempt);
        if (!attempt.isRight)
            return;
        progress.solved.insert(shape);
        progress.missed.erase(shape);
        progress.mistakes.erase(shape);
        streak = std::min(streak, streakToPass - 1) + 1;
        if (streak == streakToPass && !std::exchange(isPassed, true))
            round.toDo.clear(); // a pass ends the round
    });
}

void Course::startAgain()
{
    m_storage.change([](SaveData &data) {
        data.progress = {};
        data.progress.hasCourse = true;
    });
}
