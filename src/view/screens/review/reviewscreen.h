#pragma once

#include "model/review.h"
#include "view/screens/boardscreen.h"

#include <memory>

class MoveButton;

namespace Ui {
class ReviewScreen;
}

// Steps through a finished game with the coach.
class ReviewScreen : public BoardScreen
{
    Q_OBJECT

public:
    enum Source { LiveGame, UnscoredGame, PastGame, PastedGame };

    // Reviews the game that has just ended.
    explicit ReviewScreen(const Context &context);
    ReviewScreen(const Context &context, const Cells &moves, Lineup lineup, Source source);
    ~ReviewScreen() override;

    Lineup lineup() const override { return m_lineup; }
    QString title() const override;
    void begin() override;
    bool handleKey(int key) override;

private:
    void describe(State &state) const override;
    void updateButtons() override;

    void buildRowOfMoves();
    void updateRowOfMoves();
    void updateMoveButton(int index);
    void goTo(int index);
    void goToTurningPoint();
    void tryAgain();
    bool offersTurningPoint() const;
    bool isOnOpeningMove() const;

    std::unique_ptr<Ui::ReviewScreen> m_ui;
    PanelButton *m_previous = nullptr;
    PanelButton *m_next = nullptr;
    QList<MoveButton *> m_moves;
    Lineup m_lineup;
    Source m_source;
    Review m_review;
};
