#pragma once

#include "core/opponent.h"

#include <QObject>
#include <QTimer>

class GameModel;

// What every computer player of one run shares.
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

    void setLevel(Opponent level) { m_level = level; }
    // While on hold, it makes no move.
    void setOnHold(bool isOnHold);

private:
    void reconsider();
    void move();

    GameModel &m_game;
    Random &m_random;
    QTimer m_pause;
    Opponent m_level = Opponent::Perfect;
    bool m_isOnHold = false;
};
