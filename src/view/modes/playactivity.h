#pragma once

#include "view/modes/activity.h"

// The game that counts.
class PlayActivity : public Activity
{
    Q_OBJECT

public:
    PlayActivity(Ui::MainWindow &ui, Narrator &narrator, GameModel &game);

    GameModel &game() override { return m_game; }
    void refresh() override;

private:
    GameModel &m_game;
};
