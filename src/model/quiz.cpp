#include "model/quiz.h"

Quiz::Quiz(const Course &course, Lesson lesson, const ComputerSetup &setup)
    : m_course(course)
    , m_lesson(lesson)
    , m_computer(m_game, setup)
{
    // These come after moved, so a move has been shown and spoken before it is judged.
    connect(&m_game, &GameModel::turnChanged, this, &Quiz::judgeLastMove);
    connect(&m_game, &GameModel::finished, this, &Quiz::judgeLastMove);
    askNext();
}

void Quiz::askNext()
{
    const Round round = m_course.record(m_lesson).round;
    m_task = round.toDo.at(0);
    m_taskNumber = static_cast<int>(round.done.size()) + 1;
    m_isMissed = round.isMissed;
    ask(m_task);
}

void Quiz::ask(const Cells &moves)
{
    m_state = Asking;
    m_game.resume(moves, other(Board::fromMoves(moves)->turn()));
    enter(Asking);
}

void Quiz::takeBack()
{
    if (canTakeBack())
        ask(withoutLast(m_game.moves()));
}

void Quiz::markMissed()
{
    m_isMissed = true;
    record(false);
}

bool Quiz::goOn()
{
    if (m_state != Solved) {
        m_isMissed = true;
        record(true);
    }
    m_course.open(m_lesson);
    if (m_course.stage(m_lesson) != Course::AtTask)
        return false;
    askNext();
    return true;
}

// Another window may have moved the lesson on meanwhile, and then this task is not the one in hand.
void Quiz::record(bool isFinished)
{
    const std::vector<Cells> toDo = m_course.record(m_lesson).round.toDo;
    if (toDo.empty() || toDo.front() != m_task)
        return;
    if (m_isMissed)
        m_course.markMissed(m_lesson);
    if (isFinished)
        m_course.finishTask(m_lesson);
}

void Quiz::judgeLastMove()
{
    // Perfect's own moves pass this test too.
    if (!isRightAnswer(m_lesson, m_game.boardBeforeLastMove(), m_game.moves().back())) {
        markMissed();
        enter(Wrong);
    } else if (isPlayedOut(m_lesson) && !m_game.board().isOver()) {
        enter(Asking);
    } else {
        record(true);
        enter(Solved);
    }
}

void Quiz::enter(State state)
{
    m_state = state;
    m_computer.setOnHold(state != Asking);
    emit advanced();
}
