#pragma once

#include "core/coach/lessons.h"
#include "model/computerplayer.h"
#include "model/gamemodel.h"

class Storage;

// Rounds of tasks from a lesson, played in a game of their own against Perfect.
class Course : public QObject
{
    Q_OBJECT

public:
    enum State { Asking, Wrong, Solved, RoundOver };
    static constexpr int roundLength = 5;

    Course(Storage &storage, const ComputerSetup &setup);

    GameModel &game() { return m_game; }
    State state() const { return m_state; }
    Lesson lesson() const { return m_lesson; }
    int taskNumber() const { return m_index + 1; }
    // Missed tasks come back after the round's own.
    bool isSecondChance() const { return m_index >= roundLength; }
    int solvedAtFirstTry() const { return m_solvedAtFirstTry; }
    bool isAtStartOfTask() const;
    int solvedCount(Lesson lesson) const;
    // The first lesson of which less than a round has been solved.
    Lesson suggestedLesson() const;
    std::optional<Lesson> nextLesson() const;

    void startRound(Lesson lesson);
    void nextTask();
    void takeBack();
    // A task that needed a second try, or help, comes back later.
    void markMissed();

signals:
    // The learner has something new to look at.
    void advanced();

private:
    const Task &task() const { return m_round.at(m_index); }
    void ask(const Cells &moves);
    void judgeLastMove();
    void enter(State state);

    Storage &m_storage;
    Random &m_random;
    GameModel m_game;
    ComputerPlayer m_computer;
    Lesson m_lesson = Lesson::WinInOne;
    State m_state = RoundOver;
    std::vector<Task> m_round;
    int m_index = 0;
    int m_solvedAtFirstTry = 0;
    bool m_isMissed = false;
};
