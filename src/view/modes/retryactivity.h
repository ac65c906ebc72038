#pragma once

#include "model/computerplayer.h"
#include "model/gamemodel.h"
#include "view/modes/activity.h"

class Match;

// An unscored game against Perfect, from just before the last move of another game.
class RetryActivity : public Activity
{
    Q_OBJECT

public:
    RetryActivity(Ui::MainWindow &ui, Narrator &narrator, Match &match, const GameModel &from);

    GameModel &game() override { return m_game; }
    void begin() override;
    void refresh() override;

private:
    GameModel m_game;
    ComputerPlayer m_computer;
    Cells m_start;
};
