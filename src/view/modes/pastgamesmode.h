#pragma once

#include "view/modes/mode.h"

#include <memory>

namespace Ui {
class PastGamesPanel;
}

// The games that have been finished, to pick one for review.
class PastGamesMode : public Mode
{
    Q_OBJECT

public:
    explicit PastGamesMode(const Context &context);
    ~PastGamesMode() override;

    bool wantsWholeWidth() const override { return true; }
    void undo() override;

private:
    Scene plainScene(const CoachWords &words) const override;
    void retranslate() override;
    void updatePanel() override;

    void followStorage();
    void fillList();
    static QString describe(const PastGame &game);
    const PastGame &chosenGame() const;
    void review();
    void deleteGame();
    void askToClear();

    std::unique_ptr<Ui::PastGamesPanel> m_ui;
    QList<PastGame> m_games; // newest first, as in the list
    QList<Change> &m_undoings;
};
