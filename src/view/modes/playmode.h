#pragma once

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
    explicit PlayMode(const Context &context);
    ~PlayMode() override;

    Lineup lineup() const override { return m_match.lineupOfGame(); }
    void begin() override { present(); }
    void undo() override { m_match.undo(); }
    void redo() override;

private:
    Scene plainScene(const CoachWords &words) const override;
    void retranslate() override;
    void updatePanel() override;
    void setOnHold(bool isOnHold) override { m_match.setOnHold(isOnHold); }

    void choose(Opponent opponent);
    void openLesson();
    void cueStar();
    void describeEnd(Scene &scene) const;
    void describeStar(Scene &scene) const;
    void describeTurn(Scene &scene) const;
    QString howToEarnStar() const;
    QString noticeOfNewGame() const;
    void updateOffers();

    std::unique_ptr<Ui::PlayPanel> m_ui;
    Match &m_match;
};
