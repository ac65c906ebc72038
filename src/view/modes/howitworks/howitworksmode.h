#pragma once

#include "view/modes/howitworks/flowchart.h"
#include "view/modes/mode.h"

#include <memory>

class LineButton;

namespace Ui {
class HowItWorksPanel;
}

// Shows how the program judges a game. It judges nothing itself: it listens to the signals of a
// GameModel of its own, and asks that game's Board about each of allLines.
class HowItWorksMode : public Mode
{
    Q_OBJECT

public:
    explicit HowItWorksMode(const Context &context);
    ~HowItWorksMode() override;

    QString title() const override { return tr("How It Works"); }
    // Here even a finished game can be taken back, since nothing is at stake.
    void undo() override { m_history.step(-1); }
    void redo() override { m_history.step(1); }
    QMimeData *card() const override;

private:
    Scene plainScene(const CoachWords &words) const override;
    void retranslate() override;
    void updatePanel() override;

    void makeLineButtons();
    void listenToGame();
    void follow(std::optional<Ending> ending);
    void followUndoOrRedo();
    void takeBackEveryMove();
    void playExample();
    void step();
    void pointAt(int index);
    void stopPointingAt(int index);

    FlowWords flowWords() const;
    std::optional<int> currentLine() const { return m_pointedLine ? m_pointedLine : m_steppedLine; }
    Idea explanation() const;
    QString listInWords() const;
    QStringList questionsInWords(Ending ending) const;
    void updateLineButton(int index);

    std::unique_ptr<Ui::HowItWorksPanel> m_ui;
    Exploration m_history; // it holds the game, and the moves that were taken back
    QList<LineButton *> m_lineButtons;
    std::optional<Ending> m_ending; // of the last move that was tried
    // These two are places in allLines.
    std::optional<int> m_steppedLine;
    std::optional<int> m_pointedLine;
};
