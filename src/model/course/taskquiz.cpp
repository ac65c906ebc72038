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
    if (!m_course.open(m_lesson))
        m_course.startRound(m_lesson);
    const Round round = m_course.round(m_lesson);
    m_isMissed = round.isMissed;
    ask({round.toDo.at(0)}, round.toDo.at(0).turn());
}

void TaskQuiz::takeBack()
{
    const Position position{m_game.position().start, withoutLast(m_game.moves())};
    ask(position, position.start.turn());
}

// Another window may have moved the lesson on meanwhile.
bool TaskQuiz::isInHand() const
{
    const std::vector<Board> toDo = m_course.round(m_lesson).toDo;
    return !toDo.empty() && toDo.front() == m_game.position().start;
}

void TaskQuiz::markMissed()
{
    m_isMissed = true;
    if (isInHand())
        m_course.markMissed(m_lesson);
}

// Perfect's own moves pass this test too.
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
    if (isInHand())
        m_course.finishTask(m_lesson);
    return Solved;
}
