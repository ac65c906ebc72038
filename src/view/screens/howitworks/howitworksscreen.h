#pragma once

#include "view/screens/boardscreen.h"
#include "view/screens/howitworks/flowchart.h"
#include "view/screens/howitworks/trace.h"

#include <memory>

class LineButton;

namespace Ui {
class HowItWorksScreen;
}

// Shows how the program judges a game. It judges nothing itself: it listens to the signals of a
// GameModel of its own, and asks that game's Board about each of allLines.
class HowItWorksScreen : public BoardScreen
{
    Q_OBJECT

public:
    // It works on a copy of the position.
    HowItWorksScreen(const Context &context, const Position &position);
    ~HowItWorksScreen() override;

    QString title() const override { return tr("How It Works"); }
    // Here even a finished game can be taken back, since nothing is at stake.
    void undo() override { m_history.step(-1); }
    void redo() override { m_history.step(1); }
    bool paste(const Notation::ParseResult &pasted, const QString & /*text*/) override;
    QMimeData *copyData() const override;

private:
    // The Step button's current position.
    struct Stop
    {
        Box box;
        int line = 0; // an index into allLines, while box is IsLineComplete
    };

    void describe(State &state) const override;
    void updateButtons() override;
    void onGameChanged() override;
    bool isCompact() const override;
    void arrangeContent(const ScreenLayout &layout) override;

    void makeLineButtons();
    void addButtons();
    void listenToGame();
    void showPath(const FlowChart::Path &path);
    void showPathOfBoard();
    void clear();
    void letOMove();
    void playExample();
    std::optional<Stop> nextStop() const;
    bool canStepBack() const;
    bool isStepping() const;
    void step();
    void stepBack();
    void pointAt(int index);
    void stopPointingAt(int index);

    FlowText flowText() const;
    Position positionInDiagrams() const;
    std::optional<int> currentLine() const;
    CoachMessage explanation() const;
    Trace trace() const;
    FlowText flowTextInDiagrams() const;
    QString turnText() const;
    void updateDiagrams();
    void updateLineButton(int index);

    std::unique_ptr<Ui::HowItWorksScreen> m_ui;
    Exploration m_history; // it holds the game, and the moves that were taken back
    QList<LineButton *> m_lineButtons;
    FlowChart::Path m_path; // of the last move that was tried
    Cell m_refusedCell = 0;
    std::optional<Stop> m_stop;
    QList<std::optional<Stop>> m_earlierStops; // for stepping back
    std::optional<int> m_pointedLine;          // an index into allLines
    bool m_mayOBeNext = false;
};
