#pragma once

#include "model/review.h"
#include "view/modes/mode.h"

#include <memory>

class MoveButton;

namespace Ui {
class ReviewPanel;
}

// Looking back over a finished game.
class ReviewMode : public Mode
{
    Q_OBJECT

public:
    enum Source { LiveGame, UnscoredGame, PastGame, PastedGame };

    // Reviews the game that has just ended.
    explicit ReviewMode(const Context &context);
    ReviewMode(const Context &context, const Cells &moves, Lineup lineup, Source source);
    ~ReviewMode() override;

    Lineup lineup() const override { return m_lineup; }
    QString title() const override;
    void begin() override;
    bool takeKey(int key) override;

private:
    Scene plainScene(const CoachWords &words) const override;
    void retranslate() override;
    void updatePanel() override;

    void buildRowOfMoves();
    void updateRowOfMoves();
    void updateMoveButton(int index);
    void goTo(int index);
    void goToTurningPoint();
    void tryAgain();
    bool offersTurningPoint() const;
    bool isOnOpeningMove() const;

    std::unique_ptr<Ui::ReviewPanel> m_ui;
    PanelButton *m_previous = nullptr;
    PanelButton *m_next = nullptr;
    QList<MoveButton *> m_moves;
    Lineup m_lineup;
    Source m_source;
    Review m_review;
};
