#pragma once

#include "view/screens/pagescreen.h"
#include "view/screens/pastgames/pastgamesmodel.h"

#include <memory>

namespace Ui {
class PastGamesScreen;
}

// The games that have been finished, to pick one for review.
class PastGamesScreen : public PageScreen
{
    Q_OBJECT

public:
    explicit PastGamesScreen(const Context &context);
    ~PastGamesScreen() override;

    ScreenState state() const override;
    void undo() override;

private:
    void updateWidgets() override;

    const PastGame &chosenGame() const;
    void review();
    void deleteGame();
    void askToClear();

    std::unique_ptr<Ui::PastGamesScreen> m_ui;
    PastGamesModel m_list;
    QUndoStack &m_undoStack;
};
