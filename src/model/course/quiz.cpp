#include "model/course/quiz.h"

Quiz::Quiz(Course &course, const ComputerSetup &setup)
    : m_course(course)
    , m_computer(m_game, setup)
{
    // These are emitted after moved(), so a move is shown and announced before it is judged.
    const auto judge = [this] { enter(judgeLastMove()); };
    connect(&m_game, &GameModel::turnChanged, this, judge);
    connect(&m_game, &GameModel::finished, this, judge);
}

void Quiz::ask(const Position &position, Mark learner)
{
    m_state = Asking;
    m_game.resumeAt(position, other(learner));
    enter(Asking);
}

void Quiz::enter(State state)
{
    m_state = state;
    setPaused(false);
    emit advanced();
}
