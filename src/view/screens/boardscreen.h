#pragma once

#include "view/board/cellstate.h"
#include "view/screens/coach.h"
#include "view/screens/screen.h"
#include "view/widgets/scoreboard.h"

#include <QDeadlineTimer>

class QKeyEvent;

// A screen that shows a game on the board, with the scoreboard and the coach.
class BoardScreen : public Screen
{
    Q_OBJECT

public:
    GameModel &game() const { return *m_game; }
    virtual Lineup lineup() const;

    ScreenState state() const final { return fullState(); }
    void takeFocus() override;
    void setActive(bool isActive) override;
    void begin() override { refresh(Narration::Everything); }
    void undo() override { game().undo(); }
    QMimeData *copyData() const override;

    bool handleKey(int key) override;

    void hint();
    // The player is about to see the answers to the current position.
    virtual void recordHelpUsed() {}
    // For a typed character that no widget accepted. Returns whether it was handled.
    virtual bool handleTyping(const QKeyEvent &event);

protected:
    struct State : ScreenState
    {
        BoardOptions board;
        Scoreboard::State scoreboard;
        CoachMessage coach; // shown until the player asks the coach something
    };

    explicit BoardScreen(const Context &context);

    // The state arrives filled in for an ordinary game. Change whatever is different.
    virtual void describe(State &state) const = 0;
    virtual void updateButtons() {}
    // The computer makes no move while its screen is covered.
    virtual void setPaused(bool /*isPaused*/) {}
    virtual bool citesLadder() const { return model().course.hasBegunTheLadder(); }
    virtual void onGameChanged();
    // These two are called while the board takes no moves.
    virtual void onCellPicked(Cell) { refresh(Narration::Status); }
    virtual void onEnterPressed() { refresh(Narration::StatusAndCoach); }

    // These are for the constructor, which must call setGame.
    void setGame(GameModel &game);
    void setGame(Exploration &exploration);
    void hideScoreboard() { m_hasScoreboard = false; }
    void addHintButton(PanelButton *button);
    void addWhyButton(PanelButton *button);
    void addNextButton(PanelButton *button); // a primary button that does what Enter does

    // These are for updateButtons. While the coach has more to say, such a button reads "Why?" or
    // "Next step".
    void setCoachButtonText(PanelButton *button, Coach::Topic topic, const QString &text) const;
    void updateWhyButton(PanelButton *button, bool isVisible) const;

    bool canHint() const;
    CoachText coachText() const;
    void clearCoach() { m_coach.clear(); }
    void celebrateResult() const { celebrate(state().messages.result.kind); }
    void focusCell(Cell cell) const;
    void arrangeContent(const ScreenLayout &layout) override;

private:
    State ordinaryState() const;
    State fullState() const;
    Coach::Situation situation() const;
    Messages messagesAboutGame() const;
    void updateWidgets() final;
    void explain(Coach::Topic topic);

    GameModel *m_game = nullptr;
    Coach m_coach;
    QDeadlineTimer m_enterDelay; // until it expires, Enter leaves a finished game alone
    bool m_hasScoreboard = true;
    QList<QMetaObject::Connection> m_boardConnections;
};
