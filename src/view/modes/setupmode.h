#pragma once

#include "model/computerplayer.h"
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
    SetUpMode(const Position &position, const ComputerSetup &setup);
    ~SetUpMode() override;

    QWidget *heading() const override;
    void begin() override { present(Speech::Everything); }
    void undo() override;
    void pick(Cell cell) override;
    void place(Cell cell, std::optional<Mark> mark) override;

private:
    using Tools = std::vector<std::pair<PanelButton *, std::optional<Mark>>>;

    Scene plainScene(const Sentences &say) const override;
    void updatePanel() override;
    void retranslate() override;
    Tools tools() const;
    void change(const Board &board);

    std::unique_ptr<Ui::SetUpPanel> m_ui;
    GameModel m_game;
    std::vector<Board> m_earlier;
    std::optional<Mark> m_tool = Mark::X; // with none, it erases
};
