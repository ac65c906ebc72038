#pragma once

#include "model/gamemodel.h"

// A game for trying things out. Moves that were taken back can be stepped through again, until
// another is played.
class Exploration : public QObject
{
    Q_OBJECT

public:
    struct State
    {
        Position furthest;                            // with every move that has been played
        qsizetype shown = std::ssize(furthest.moves); // how many of those are on the board
    };

    Exploration();

    // Why a board that was set up or pasted cannot be explored.
    static QString toText(const Impossibility &why);

    GameModel &game() { return m_game; }
    State state() const { return {m_furthest, m_shown}; }
    void load(const State &state, std::optional<Mark> computer = {});
    bool canStep(int moves) const;
    // Forward, or back if below zero. It stops at either end.
    void step(int moves);

signals:
    // Emitted after the game changes, once canStep() is up to date.
    void changed();

private:
    void onGameChanged();

    Position m_furthest;
    qsizetype m_shown = 0;
    GameModel m_game;
};
