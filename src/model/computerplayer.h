#pragma once

#include "core/opponent.h"

#include <QObject>
#include <QTimer>

class GameModel;

// Makes the computer's moves in a GameModel, each after a pause, so that it can be noticed.
class ComputerPlayer : public QObject
{
    Q_OBJECT

public:
    ComputerPlayer(GameModel &game, int delayMs, Random &random);

    int delayMs() const { return m_pause.interval(); }
    void setLevel(Opponent level) { m_level = level; }
    // It waits while its game is out of sight.
    void setWaiting(bool isWaiting);

private:
    void reconsider();
    void move();

    GameModel &m_game;
    Random &m_random;
    QTimer m_pause;
    Opponent m_level = Opponent::Perfect;
    bool m_isWaiting = false;
};
