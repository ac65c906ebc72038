#pragma once

#include "view/screens/boardscreen.h"

#include <memory>

namespace Ui {
class ExploreScreen;
}

// Free play from any position, showing the outcome of each move.
class ExploreScreen : public BoardScreen
{
    Q_OBJECT

public:
    // A new position exists nowhere else, so it is kept as a draft even if no move is made.
    enum Source { ScreenBelow, NewPosition };

    // A pasted board may not show whose turn it is. mayOBeNext then offers a button for O.
    ExploreScreen(const Context &context, const Position &position, Source source,
                  bool mayOBeNext = false);
    ~ExploreScreen() override;

    void aboutToClose() override;
    void undo() override;
    void redo() override;
    bool handleKey(int key) override;

private:
    // Only the very first Undo restores the draft, and only the next Redo reverses that.
    enum Stage { Untouched, DraftRestored, InUse };

    void describe(State &state) const override;
    void updateButtons() override;
    void onGameChanged() override;

    bool offersSetUp() const;
    bool offersExploration() const;
    bool canUndo() const { return offersSetUp() || offersExploration() || m_history.canStep(-1); }
    bool canRedo() const { return m_stage == DraftRestored || m_history.canStep(1); }
    void restoreSetUp();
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
