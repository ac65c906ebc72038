#pragma once

#include "model/computerplayer.h"
#include "model/course.h"
#include "model/gamemodel.h"

// Asks a lesson's tasks one by one, in a game of its own against Perfect, and judges the answers.
class Quiz : public QObject
{
    Q_OBJECT

public:
    enum State { Asking, Wrong, Solved };

    // The lesson must be at a task.
    Quiz(const Course &course, Lesson lesson, const ComputerSetup &setup);

    GameModel &game() { return m_game; }
    State state() const { return m_state; }
    int taskNumber() const { return m_taskNumber; }
    bool isAtStartOfTask() const { return m_game.moves() == m_task; }
    bool isMissed() const { return m_isMissed; }
    // In the final test, a wrong answer stands.
    bool canTakeBack() const { return m_state == Wrong && m_lesson != Lesson::FinalTest; }

    void takeBack();
    void markMissed();
    // Leaves the task, solved or not. Returns false if there is no other to ask.
    bool goOn();

signals:
    // The learner has something new to look at.
    void advanced();

private:
    void askNext();
    void ask(const Cells &moves);
    void judgeLastMove();
    void enter(State state);
    void record(bool isFinished);

    Course m_course;
    Lesson m_lesson;
    GameModel m_game;
    ComputerPlayer m_computer;
    State m_state = Asking;
    Cells m_task;
    int m_taskNumber = 0;
    bool m_isMissed = false;
};
