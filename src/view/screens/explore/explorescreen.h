#pragma once

#include "view/screens/boardscreen.h"

#include <memory>

namespace Ui {
class ExploreScreen;
}

// Trying things out from any position, with the outcome of each move on show.
class ExploreScreen : public BoardScreen
{
    Q_OBJECT

public:
    // A new position is nowhere else to be found, so it is shelved even if no move is made in it.
    enum Source { ScreenBelow, NewPosition };

    // A pasted board may leave open whose turn it is. Then the other reading is one click away.
    ExploreScreen(const Context &context, const Position &position, Source source,
                  bool mayOBeNext = false);
    ~ExploreScreen() override;

    void aboutToClose() override;
    void undo() override;
    void redo() override;
    bool handleKey(int key) override;

private:
    // Only the very first Undo brings back what is on the shelf, and only the next Redo returns it.
    enum Stage { Untouched, BroughtBack, InUse };

    void describe(State &state) const override;
    void updateButtons() override;
    void onGameChanged() override;

    bool offersSetUp() const;
    bool offersExploration() const;
    bool canUndo() const { return offersSetUp() || offersExploration() || m_history.canStep(-1); }
    bool canRedo() const { return m_stage == BroughtBack || m_history.canStep(1); }
    void bringBackSetUp();
    void swapWithDraft(Stage stage);
    void step(int moves);
    void letOMove();

    std::unique_ptr<Ui::ExploreScreen> m_ui;
    DraftStore &m_drafts;
    Position m_positionBelow;
    bool m_mayOBeNext;
    Exploration m_history;
    Stage m_stage = Untouched;
};
