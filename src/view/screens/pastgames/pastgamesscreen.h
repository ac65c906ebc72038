#pragma once

#include "view/screens/screen.h"

#include <memory>

namespace Ui {
class PastGamesScreen;
}

// The games that have been finished, to pick one for review.
class PastGamesScreen : public Screen
{
    Q_OBJECT

public:
    explicit PastGamesScreen(const Context &context);
    ~PastGamesScreen() override;

    bool wantsWholeWidth() const override { return true; }
    void undo() override;

private:
    Scene plainScene(const CoachText &coachText) const override;
    void retranslate() override;
    void updatePanel() override;

    void onStorageChanged();
    void fillList();
    static QString describe(const PastGame &game);
    const PastGame &chosenGame() const;
    void review();
    void deleteGame();
    void askToClear();

    std::unique_ptr<Ui::PastGamesScreen> m_ui;
    QList<PastGame> m_games; // newest first, as in the list
    QList<Change> &m_undoings;
};
