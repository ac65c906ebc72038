#include "model/course/taskquiz.h"

TaskQuiz::TaskQuiz(Course &course, Lesson lesson, const ComputerSetup &setup)
    : Quiz(course, setup)
    , m_lesson(lesson)
{
}

void TaskQuiz::showExample()
{
    m_isExample = true;
    const Board example = Board::fromText(planOf(m_lesson).example).value();
    ask({example}, example.turn());
}

void TaskQuiz::askNext()
{
    m_isExample = false;
    m_round = m_course.round(m_lesson);
    if (m_round.toDo.empty())
        m_round = m_course.newRound(m_lesson);
    m_isMissed = m_round.isMissed;
    const Board task = m_round.toDo.at(0);
    ask({task}, task.turn());
}

void TaskQuiz::takeBack()
{
    const Position position{m_game.position().start, withoutLast(m_game.moves())};
    ask(position, position.start.turn());
}

int TaskQuiz::tasksLeft() const
{
    return m_isExample ? m_course.roundLength(m_lesson) : static_cast<int>(m_round.toDo.size());
}

// Another window may have answered this task meanwhile.
bool TaskQuiz::hasRoundMovedOn() const
{
    const std::vector<Board> saved = m_course.round(m_lesson).toDo;
    return !saved.empty() && saved.front() != m_game.position().start;
}

void TaskQuiz::markMissed()
{
    m_isMissed = true;
    if (!hasRoundMovedOn())
        m_round = m_course.markMissed(m_lesson, m_round);
}

// The computer's moves are judged too, and are always right.
Quiz::State TaskQuiz::judgeLastMove()
{
    const bool goesOn = planOf(m_lesson).isPlayedOut && !m_game.board().isOver();
    if (m_isExample)
        return goesOn ? Asking : Solved;
    if (!isRightAnswer(m_lesson, m_game.boardBeforeLastMove(), m_game.moves().back())) {
        markMissed();
        return Wrong;
    }
    if (goesOn)
        return Asking;
    if (hasRoundMovedOn())
        m_round = m_course.round(m_lesson);
    else
        m_round = m_course.finishTask(m_lesson, m_round);
    return Solved;
}
