#pragma once

#include "model/computerplayer.h"
#include "model/course/course.h"
#include "model/gamemodel.h"

// Asks for moves in a game of its own, and judges them.
class Quiz : public QObject
{
    Q_OBJECT

public:
    enum State { Asking, Wrong, Solved };

    GameModel &game() { return m_game; }
    State state() const { return m_state; }
    void setPaused(bool isPaused) { m_computer.setPaused(isPaused || m_state != Asking); }

signals:
    // The learner has something new to look at.
    void advanced();

protected:
    Quiz(Course &course, const ComputerSetup &setup);

    virtual State judgeLastMove() = 0;
    void ask(const Position &position, Mark learner);
    void enter(State state);

    Course &m_course;
    GameModel m_game;
    ComputerPlayer m_computer;
    State m_state = Asking;
};
