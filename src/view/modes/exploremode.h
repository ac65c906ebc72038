#pragma once

#include "model/computerplayer.h"
#include "model/exploration.h"
#include "view/modes/mode.h"

#include <memory>

namespace Ui {
class ExplorePanel;
}

// Trying things out from any position, with the outcome of each move on show.
class ExploreMode : public Mode
{
    Q_OBJECT

public:
    ExploreMode(const Position &position, const ComputerSetup &setup);
    ~ExploreMode() override;

    QWidget *heading() const override;
    void begin() override { present(Speech::Everything); }
    void undo() override { scroll(-1); }
    void scroll(int moves) override;

private:
    Scene plainScene(const Sentences &say) const override;
    void updatePanel() override;
    void retranslate() override;

    std::unique_ptr<Ui::ExplorePanel> m_ui;
    Exploration m_exploration;
};
