#include "model/course.h"

#include "core/solver.h"
#include "core/symmetry.h"
#include "model/storage/storage.h"

Course::Course(Storage &storage, const ComputerSetup &setup)
    : m_storage(storage)
    , m_random(setup.random)
    , m_computer(m_game, setup)
{
    // These come after moved, so a move has been shown and spoken before it is judged.
    connect(&m_game, &GameModel::turnChanged, this, &Course::judgeLastMove);
    connect(&m_game, &GameModel::finished, this, &Course::judgeLastMove);
}

bool Course::isAtStartOfTask() const
{
    return m_game.moves().size() == task().moves.size();
}

int Course::solvedCount(Lesson lesson) const
{
    const Progress progress = m_storage.data().progress;
    const std::vector<Task> &tasks = tasksOf(lesson);
    return static_cast<int>(std::count_if(tasks.begin(), tasks.end(), [&](const Task &each) {
        return progress.solved.contains(each.shape);
    }));
}

Lesson Course::suggestedLesson() const
{
    for (const Lesson lesson : allLessons) {
        if (solvedCount(lesson) < roundLength)
            return lesson;
    }
    return allLessons.back();
}

std::optional<Lesson> Course::nextLesson() const
{
    const auto *next = std::find(allLessons.begin(), allLessons.end(), m_lesson) + 1;
    return next == allLessons.end() ? std::nullopt : std::optional(*next);
}

void Course::startRound(Lesson lesson)
{
    m_lesson = lesson;
    m_round = tasksOf(lesson);
    for (size_t left = m_round.size(); left > 1; --left)
        std::swap(m_round[left - 1], m_round[randomBelow(left, m_random)]);

    // Missed tasks first, then new ones, and solved ones only to make up the number.
    const Progress progress = m_storage.data().progress;
    const auto isMissed = [&](const Task &each) { return progress.missed.contains(each.shape); };
    const auto isNew = [&](const Task &each) { return !progress.solved.contains(each.shape); };
    std::stable_partition(m_round.begin(), m_round.end(), isNew);
    std::stable_partition(m_round.begin(), m_round.end(), isMissed);
    m_round.resize(roundLength); // no lesson has fewer

    m_solvedAtFirstTry = 0;
    m_index = -1;
    nextTask();
}

void Course::nextTask()
{
    if (taskNumber() == std::ssize(m_round)) {
        m_state = RoundOver;
        m_game.resume({}, m_game.computer());
        enter(RoundOver);
        return;
    }
    ++m_index;
    m_isMissed = false;
    ask(transformed(task().moves, static_cast<int>(randomBelow(symmetryCount, m_random))));
}

void Course::takeBack()
{
    if (m_state == Wrong)
        ask(withoutLast(m_game.moves()));
}

void Course::ask(const Cells &moves)
{
    m_state = Asking;
    m_game.resume(moves, other(Board::fromMoves(moves)->turn()));
    enter(Asking);
}

void Course::markMissed()
{
    if (std::exchange(m_isMissed, true))
        return;
    m_round.push_back(task());
    m_storage.change(
        [shape = task().shape](SaveData &data) { data.progress.missed.insert(shape); });
}

void Course::judgeLastMove()
{
    // Perfect's own moves pass this test too.
    if (!contains(bestMoves(m_game.boardBeforeLastMove()), m_game.moves().back())) {
        markMissed();
        enter(Wrong);
        return;
    }
    if (isPlayedOut(m_lesson) && !m_game.board().isOver()) {
        enter(Asking);
        return;
    }
    if (!m_isMissed) {
        m_solvedAtFirstTry += isSecondChance() ? 0 : 1;
        m_storage.change([shape = task().shape](SaveData &data) {
            data.progress.solved.insert(shape);
            data.progress.missed.erase(shape);
        });
    }
    enter(Solved);
}

void Course::enter(State state)
{
    m_state = state;
    m_computer.setOnHold(state != Asking);
    emit advanced();
}
