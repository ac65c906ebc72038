#pragma once

#include "view/screens/boardscreen.h"

#include <memory>

namespace Ui {
class SetUpScreen;
}

// An editor for the position to explore.
class SetUpScreen : public BoardScreen
{
    Q_OBJECT

public:
    SetUpScreen(const Context &context, const Board &start);
    ~SetUpScreen() override;

    void aboutToClose() override;
    void undo() override { step(m_earlier, m_later); }
    void redo() override { step(m_later, m_earlier); }
    bool handleTyping(const QKeyEvent &event) override;

private:
    using Tool = std::optional<Mark>; // with no mark, it erases

    void describe(State &state) const override;
    void updateButtons() override;
    void onCellPicked(Cell cell) override;
    void onEnterPressed() override;

    void place(Cell cell, std::optional<Mark> mark);
    void chooseTool(Tool tool);
    void clear();
    void finish();
    void change(const Board &board);
    void step(std::vector<Board> &from, std::vector<Board> &to);

    std::unique_ptr<Ui::SetUpScreen> m_ui;
    GameModel m_game;
    Board m_start;
    bool m_isDone = false;
    std::vector<Board> m_earlier;
    std::vector<Board> m_later;
    Tool m_tool = Mark::X;
};
