#pragma once

#include "model/match.h"
#include "view/modes/mode.h"

#include <memory>

namespace Ui {
class PlayPanel;
}

// The game that counts.
class PlayMode : public Mode
{
    Q_OBJECT

public:
    explicit PlayMode(Match &match);
    ~PlayMode() override;

    QWidget *heading() const override;
    Lineup lineup() const override { return m_match.lineup(); }
    void begin() override { present(); }
    void undo() override;

private:
    Scene plainScene(const Sentences &say) const override;
    void choose(Opponent opponent, Side side);
    void releaseFocus();
    void updatePanel() override;
    void retranslate() override;

    std::unique_ptr<Ui::PlayPanel> m_ui;
    Match &m_match;
};
