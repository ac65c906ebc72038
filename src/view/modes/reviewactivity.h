#pragma once

#include "model/gamemodel.h"
#include "view/modes/activity.h"

// Steps through a copy of a finished game, with the coach's verdict on each move.
class ReviewActivity : public Activity
{
    Q_OBJECT

public:
    ReviewActivity(Ui::MainWindow &ui, Narrator &narrator, const GameModel &finished);

    GameModel &game() override { return m_game; }
    void begin() override;
    void refresh() override;

private:
    void goTo(int index);
    std::optional<int> firstOfNote() const;

    GameModel m_game;
    Cells m_moves;
    std::optional<Mark> m_computer;
    std::vector<Verdict> m_verdicts;
    int m_index = 0;
};
