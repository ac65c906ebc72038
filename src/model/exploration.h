#pragma once

#include "model/gamemodel.h"

// A game for trying things out: both sides are played by hand, and moves that were taken back can
// be stepped through again, until another is played in their place.
class Exploration : public QObject
{
    Q_OBJECT

public:
    explicit Exploration(const Position &position);

    GameModel &game() { return m_game; }
    bool canStep(int moves) const;
    // Forward, or back if below zero. It stops at either end.
    void step(int moves);

private:
    void followMove();

    Position m_line; // as far as it has been played
    GameModel m_game;
};
