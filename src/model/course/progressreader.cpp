#include "model/course/progressreader.h"

#include "core/solver.h"
#include "model/storage/keys.h"

namespace {

// An empty round has not begun, or has been passed. It ranks behind any other.
int workLeftIn(const LessonProgress &lessonProgress)
{
    if (lessonProgress.lesson == Lesson::FinalTest)
        return lessonProgress.test.trapsLeft();
    if (lessonProgress.round.toDo.empty())
        return std::numeric_limits<int>::max();
    return static_cast<int>(lessonProgress.round.toDo.size());
}

bool isBehind(const LessonProgress &a, const LessonProgress &b)
{
    const int leftInA = workLeftIn(a);
    const int leftInB = workLeftIn(b);
    if (leftInA != leftInB)
        return leftInA > leftInB;
    if (a.test.moves.size() != b.test.moves.size()) // the final test's current game
        return a.test.moves.size() < b.test.moves.size();
    return isOlder(a, b);
}

// The boards on which the player of that mark made a move that loses, where another did not.
std::vector<Board> losingTurnsIn(const Cells &moves, Mark mark)
{
    std::vector<Board> turns;
    Board board;
    for (const Cell move : moves) {
        const bool wasSafe = board.turn() == mark && forecast(board).outlook != Outlook::Loss;
        if (wasSafe && forecastOfMove(board, move).outlook == Outlook::Loss)
            turns.push_back(board);
        board = board.after(move);
    }
    return turns;
}

} // namespace

ProgressReader::ProgressReader(const Storage &storage, const Roster &roster)
    : m_storage(storage)
    , m_roster(roster)
    , m_cleared(storage.data())
{
    for (const Pass &pass : storage.data().passes)
        m_passesOfPlayer.insert(pass.player, pass.id);
    connect(&storage, &Storage::changed, this, &ProgressReader::onStorageChanged);
    connect(&roster, &Roster::changed, this, &ProgressReader::clearCache);
}

void ProgressReader::onStorageChanged(const SaveData &change)
{
    if (!change.affectsPlayers() && change.games.isEmpty())
        return;
    for (const Pass &pass : change.passes)
        m_passesOfPlayer.insert(pass.player, pass.id);
    if (!change.courseResets.isEmpty())
        m_cleared = ClearedRecords(m_storage.data());
    clearCache();
    for (const CourseReset &reset : change.courseResets) {
        for (const Id &player : reset.players)
            emit startedOver(m_roster.personOf(player));
    }
}

void ProgressReader::clearCache()
{
    m_progress.clear();
    m_mistakes.clear();
    emit changed();
}

bool ProgressReader::countsFor(const Record &record, const Id &player, const Person &person) const
{
    return m_roster.personOf(player) == person && !m_cleared.contains(record);
}

std::optional<Pass> ProgressReader::passOf(const Person &person, Lesson lesson) const
{
    QList<Id> passIds;
    const QList<Id> players = m_roster.idsOf(person);
    for (const Id &player : players)
        passIds += m_passesOfPlayer.values(player);

    std::optional<Pass> first;
    for (const Id &id : std::as_const(passIds)) {
        const Pass pass = m_storage.data().passes.value(id);
        const bool counts = pass.lesson == lesson && countsFor(pass, pass.player, person);
        if (counts && (!first || pass.date < first->date))
            first = pass;
    }
    return first;
}

bool ProgressReader::hasPassed(const Person &person, Lesson lesson) const
{
    return passOf(person, lesson).has_value();
}

int ProgressReader::rungsPassedBy(const Person &person) const
{
    const auto isPassed = [&](Rung rung) { return hasPassed(person, lessonFor(rung)); };
    return static_cast<int>(std::count_if(allRungs.begin(), allRungs.end(), isPassed));
}

QList<LessonProgress> ProgressReader::lessonProgressOf(const Person &person, Lesson lesson) const
{
    QList<LessonProgress> records;
    for (const LessonProgress &record : m_storage.data().lessonProgress) {
        if (record.lesson == lesson && countsFor(record, record.player, person))
            records.append(record);
    }
    return records;
}

QList<TaskResult> ProgressReader::taskResultsOf(const Person &person) const
{
    QList<TaskResult> taskResults;
    for (const TaskResult &result : m_storage.data().taskResults) {
        if (countsFor(result, result.player, person))
            taskResults.append(result);
    }
    return taskResults;
}

int ProgressReader::practicePassedBy(const Person &person) const
{
    const auto isPassed = [&](Lesson lesson) { return hasPassed(person, lesson); };
    return static_cast<int>(
        std::count_if(practiceLessons.begin(), practiceLessons.end(), isPassed));
}

const CourseProgress &ProgressReader::progressOf(const Person &person) const
{
    if (!m_progress.contains(person))
        m_progress[person] = gatherProgress(person);
    return m_progress[person];
}

CourseProgress ProgressReader::gatherProgress(const Person &person) const
{
    CourseProgress progress;
    qint64 newest = 0;
    for (const LessonPlan &plan : allLessons) {
        const QList<LessonProgress> records = lessonProgressOf(person, plan.lesson);
        if (records.isEmpty())
            continue;
        const LessonProgress &furthest =
            *std::max_element(records.begin(), records.end(), isBehind);
        progress.rounds[plan.lesson] = furthest.round;
        if (plan.lesson == Lesson::FinalTest)
            progress.finalTest = furthest.test;
        if (furthest.revision > newest) {
            newest = furthest.revision;
            progress.lastLesson = plan.lesson;
        }
    }
    const std::map<TaskResult::Kind, Shapes *> sets{{TaskResult::Solved, &progress.solved},
                                                    {TaskResult::Missed, &progress.missed},
                                                    {TaskResult::TrapPassed, &progress.traps},
                                                    {TaskResult::Mistake, &progress.mistakes}};
    const QList<TaskResult> taskResults = taskResultsOf(person);
    for (const TaskResult &result : taskResults)
        sets.at(result.kind)->insert(result.task);
    return progress;
}

const Shapes &ProgressReader::mistakesOf(const Person &person) const
{
    if (!m_mistakes.contains(person))
        m_mistakes[person] = gatherMistakes(person);
    return m_mistakes[person];
}

// Returns nullopt for someone else's game, or one between two people.
std::optional<Mark> ProgressReader::markAgainstComputer(const FinishedGame &game,
                                                        const Person &person) const
{
    if (countsFor(game, game.x, person) && levelFromId(game.o))
        return Mark::X;
    if (countsFor(game, game.o, person) && levelFromId(game.x))
        return Mark::O;
    return std::nullopt;
}

Shapes ProgressReader::gatherMistakes(const Person &person) const
{
    std::map<Shape, qint64> lastSolved;
    const QList<TaskResult> taskResults = taskResultsOf(person);
    for (const TaskResult &result : taskResults) {
        if (result.kind == TaskResult::Solved || result.kind == TaskResult::TrapPassed)
            lastSolved[result.task] = std::max(lastSolved[result.task], result.revision);
    }

    Shapes mistakes = progressOf(person).mistakes;
    for (const FinishedGame &game : m_storage.data().games) {
        const std::optional<Mark> mark = markAgainstComputer(game, person);
        if (!mark || game.isCountedInTally)
            continue;
        for (const Board &board : losingTurnsIn(game.moves, *mark)) {
            const Shape shape = shapeOf(board);
            if (game.revision > lastSolved[shape])
                mistakes.insert(shape);
        }
    }
    return mistakes;
}
