#pragma once

#include "view/modes/mode.h"

#include <memory>

namespace Ui {
class SetUpPanel;
}

// Putting any marks anywhere, for a position to explore.
class SetUpMode : public Mode
{
    Q_OBJECT

public:
    SetUpMode(const Context &context, const Board &start);
    ~SetUpMode() override;

    void end() override;
    void undo() override { step(m_earlier, m_later); }
    void redo() override { step(m_later, m_earlier); }
    void pick(Cell cell) override;
    void place(Cell cell, std::optional<Mark> mark) override;

private:
    using Tool = std::optional<Mark>; // with no mark, it erases

    Scene plainScene(const CoachWords &words) const override;
    void retranslate() override;
    void updatePanel() override;

    void chooseTool(Tool tool);
    void clear();
    void finish();
    void change(const Board &board);
    void step(std::vector<Board> &from, std::vector<Board> &to);

    std::unique_ptr<Ui::SetUpPanel> m_ui;
    Board m_start;
    bool m_isDone = false;
    std::vector<Board> m_earlier;
    std::vector<Board> m_later;
    Tool m_tool = Mark::X;
};
