#pragma once

#include "core/opponent.h"

#include <QObject>
#include <QTimer>

#include <functional>

class GameModel;

// Shared by all computer players.
struct ComputerSetup
{
    Random &random;
    int delayMs;
};

// Makes the computer's moves in a GameModel, each after a pause, so that it can be noticed.
class ComputerPlayer : public QObject
{
    Q_OBJECT

public:
    ComputerPlayer(GameModel &game, const ComputerSetup &setup);

    using Play = std::function<Cell(const Board &, Random &)>;
    void setPlay(const Play &play) { m_play = play; }
    void setLevel(Opponent level) { setPlay(std::bind_front(chooseMove, level)); }
    void setPaused(bool isPaused);

private:
    void updateTimer();

    GameModel &m_game;
    Random &m_random;
    QTimer m_timer;
    Play m_play = std::bind_front(chooseMove, Opponent::Perfect);
    bool m_isPaused = false;
};
