#pragma once

#include "view/screens/screen.h"

#include <memory>

namespace Ui {
class PlayScreen;
}

// The game that counts.
class PlayScreen : public Screen
{
    Q_OBJECT

public:
    explicit PlayScreen(const Context &context);
    ~PlayScreen() override;

    Lineup lineup() const override { return m_match.lineupOfGame(); }
    void begin() override { present(); }
    void undo() override { m_match.undo(); }
    void redo() override;

private:
    Scene plainScene(const CoachText &coachText) const override;
    void retranslate() override;
    void updatePanel() override;
    void setPaused(bool isPaused) override { m_match.setPaused(isPaused); }

    void choose(Opponent opponent);
    void openLesson();
    void cueStar();
    void describeEnd(Scene &scene) const;
    void describeStar(Scene &scene) const;
    void describeTurn(Scene &scene) const;
    QString howToEarnStar() const;
    QString noticeOfNewGame() const;
    void updateOffers();

    std::unique_ptr<Ui::PlayScreen> m_ui;
    Match &m_match;
};
