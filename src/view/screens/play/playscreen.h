#pragma once

#include "view/screens/boardscreen.h"

#include <memory>

namespace Ui {
class PlayScreen;
}

// The main, scored game.
class PlayScreen : public BoardScreen
{
    Q_OBJECT

public:
    explicit PlayScreen(const Context &context);
    ~PlayScreen() override;

    Lineup lineup() const override { return m_match.lineupOfGame(); }
    void begin() override { refresh(); }
    void undo() override { m_match.undo(); }
    void redo() override;
    void askForName(Mark mark);
    // Keeps a name that is being typed.
    void finishNameEdit();

private:
    void describe(State &state) const override;
    void updateButtons() override;
    void setPaused(bool isPaused) override { m_match.setPaused(isPaused); }

    void choose(Opponent opponent);
    void openLesson();
    void connectScoreboard();
    void selectPlayerByName(Seat seat, const QString &name);
    void exchangeMarks();
    void onResultRecorded();
    void describeEnd(State &state) const;
    void describeStar(State &state) const;
    void describeTurn(State &state) const;
    void celebrateStar();
    QString starNews() const;
    bool isOpponentTalking() const;
    QString noticeOfNewGame() const;
    void updateOffers();

    std::unique_ptr<Ui::PlayScreen> m_ui;
    Match &m_match;
};
