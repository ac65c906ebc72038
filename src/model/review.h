#pragma once

#include "core/coach/verdict.h"
#include "model/gamemodel.h"

// Steps through a copy of a finished game, with the coach's verdict on each move.
class Review
{
public:
    Review(const Cells &moves, std::optional<Mark> computer);

    GameModel &game() { return m_game; }
    const std::vector<Verdict> &verdicts() const { return m_verdicts; }
    int index() const { return static_cast<int>(m_game.moves().size()) - 1; }
    const Verdict &verdict() const { return m_verdicts.at(index()); }
    // No person made a mistake or a slow win. The computer's moves are ignored.
    bool isFlawless() const { return !turningPoint(); }
    // The move that decided the game.
    std::optional<int> turningPoint() const;
    // Where to try again from.
    Cells retryStart() const;

    // Past either end, it stops at that end.
    void goTo(int index);

private:
    std::vector<int> movesByPeopleWhere(bool (*isWanted)(const Verdict &verdict)) const;

    Cells m_moves;
    std::optional<Mark> m_computer;
    std::vector<Verdict> m_verdicts;
    GameModel m_game;
};
