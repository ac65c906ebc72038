#pragma once

#include "model/computerplayer.h"
#include "model/gamemodel.h"

// An unscored game against Perfect, from a position in another game.
class Retry
{
public:
    // The person takes the side that is to move.
    Retry(Position start, const ComputerSetup &setup);

    GameModel &game() { return m_game; }
    bool isAtStart() const { return m_game.position() == m_start; }
    // The moves before the start belong to the other game.
    bool canUndo() const { return m_game.canUndo() && !isAtStart(); }
    void startOver();

private:
    Position m_start;
    GameModel m_game;
    ComputerPlayer m_computer;
};
