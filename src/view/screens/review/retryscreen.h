#pragma once

#include "view/screens/boardscreen.h"

#include <memory>

namespace Ui {
class RetryScreen;
}

// An unscored game from a move of a reviewed or explored game. The person takes the mark that is to
// move, against the same opponent as before, or else Robot. Two people can also replay it together.
class RetryScreen : public BoardScreen
{
    Q_OBJECT

public:
    RetryScreen(const Context &context, const Position &start, std::optional<Lineup> players = {});
    ~RetryScreen() override;

    Lineup lineup() const override;
    QString title() const override;
    void redo() override;

private:
    void describe(State &state) const override;
    void updateButtons() override;
    void setPaused(bool isPaused) override { m_computer.setPaused(isPaused); }

    Opponent level() const;
    void startFrom(const Position &start);
    void choosePartner(bool isTogether);
    bool isAtStart() const { return game().position() == m_start; }
    // The moves before the start belong to the other game.
    bool canUndo() const { return game().canUndo() && !isAtStart(); }
    std::optional<Position> lastChance() const;

    std::unique_ptr<Ui::RetryScreen> m_ui;
    std::optional<Lineup> m_players; // of the game that is reviewed
    bool m_isTogether = false;
    Position m_start;
    Exploration m_history;
    ComputerPlayer m_computer;
};
