#include "model/practice.h"

#include "core/solver.h"
#include "core/symmetry.h"
#include "model/storage/storage.h"

Practice::Practice(Storage &storage, int delayMs, Random &random)
    : m_storage(storage)
    , m_random(random)
    , m_computer(m_game, delayMs, random)
{
    // These come after moved, so a move has been shown and spoken before it is judged.
    connect(&m_game, &GameModel::turnChanged, this, &Practice::judgeLastMove);
    connect(&m_game, &GameModel::finished, this, &Practice::judgeLastMove);
}

bool Practice::isAtStartOfTask() const
{
    return m_game.moves().size() == task().moves.size();
}

int Practice::solvedCount(Lesson lesson) const
{
    const Progress progress = m_storage.data().progress;
    const std::vector<Task> &tasks = tasksOf(lesson);
    return static_cast<int>(std::count_if(tasks.begin(), tasks.end(), [&](const Task &each) {
        return progress.solved.contains(each.shape);
    }));
}

Lesson Practice::suggestedLesson() const
{
    for (const Lesson lesson : allLessons) {
        if (solvedCount(lesson) < roundLength)
            return lesson;
    }
    return allLessons.back();
}

void Practice::startRound(Lesson lesson)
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

void Practice::nextTask()
{
    if (taskNumber() == std::ssize(m_round)) {
        m_game.resume({}, m_game.computer());
        enter(RoundOver);
        return;
    }
    ++m_index;
    m_isMissed = false;
    ask(transformed(task().moves, static_cast<int>(randomBelow(symmetryCount, m_random))));
}

void Practice::tryAgain()
{
    if (m_state == Wrong)
        ask(Cells(m_game.moves().begin(), m_game.moves().end() - 1));
}

void Practice::ask(const Cells &moves)
{
    m_game.resume(moves, other(Board::fromMoves(moves)->turn()));
    enter(Asking);
}

void Practice::markMissed()
{
    if (std::exchange(m_isMissed, true))
        return;
    m_round.push_back(task());
    m_storage.change(
        [shape = task().shape](SaveData &data) { data.progress.missed.insert(shape); });
}

void Practice::judgeLastMove()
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

void Practice::enter(State state)
{
    m_state = state;
    m_computer.setWaiting(state != Asking);
    emit advanced();
}
