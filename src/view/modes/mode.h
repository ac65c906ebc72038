#pragma once

#include "model/gamemodel.h"
#include "view/board/celllook.h"
#include "view/modes/command.h"
#include "view/modes/explanation.h"
#include "view/sound/sound.h"
#include "view/text/speech.h"

#include <QWidget>

class PanelButton;

// What a mode wants the rest of the window to show. It is worked out afresh after every change, so
// no word in it can outlive its position, language or numbering.
struct Scene
{
    BoardMode board = BoardMode::Play;
    QString caption;  // stands in for the turn or the result
    QString progress; // stands in for the score
    QString notice;
    Idea coach;
    std::optional<Mark> subject; // whose move the coach is speaking of
    QString wayOn;               // for the ear alone: the eye can see the buttons
    bool isTask = false;
    QList<Command> commands; // of Undo, Hint and Review, those that apply now
};

// One thing that the player can be doing. There is one mode at a time, and it lives only while it
// is in sight. The widget itself is the mode's panel of buttons.
class Mode : public QWidget
{
    Q_OBJECT

public:
    GameModel &game() const { return *m_game; }
    // The row that goes above the board.
    virtual QWidget *heading() const = 0;
    // What takes the place of the board, if anything does.
    virtual QWidget *page() const { return nullptr; }
    virtual Lineup lineup() const;
    // The position on show, with only those moves that somebody really played.
    virtual Position position() const { return game().position(); }
    Scene scene(const Sentences &say) const;

    // Spoken on entering, unless the mode's first words name it anyway.
    virtual QString title() const { return {}; }
    // Called once, when the window shows the mode.
    virtual void begin() = 0;
    virtual void undo();
    virtual void hint();
    // The player is about to see the answers to the position on show.
    virtual void noteHelp() {}
    // Notches of the wheel: forward, or back if below zero.
    virtual void scroll(int) {}
    // Enter, on a board that takes no move.
    virtual void proceed() { present(Speech::StatusAndCoach); }
    // A click or a digit, on a board that takes no move.
    virtual void pick(Cell) { present(Speech::Status); }
    // A key that names what to put in the cell, on a board that is being set up.
    virtual void place(Cell, std::optional<Mark>) {}

signals:
    void changed(Speech speech);
    void commanded(Command command);
    void sounded(Sound sound);
    void pointedAt(Cell cell);
    void handedOver(Mode *next);

protected:
    // What the coach can be asked to explain, in the position on show.
    enum Topic { Hint, WhatGoesWrong, WhatWasBetter };

    // The scene while the coach has not been asked anything.
    virtual Scene plainScene(const Sentences &say) const = 0;
    virtual void updatePanel() = 0;
    virtual void retranslate() = 0;

    void setGame(GameModel &game);
    // Brings the panel, and then the window, up to date.
    void present(Speech speech = Speech::Nothing);
    // Makes the button do just what the command's menu item does.
    void bind(PanelButton *button, Command command);
    bool canHint() const;
    // Shows the topic's first idea, or its next one.
    void explain(Topic topic);
    // The button has that name, but offers the next step while there is one.
    void nameButton(PanelButton *button, Topic topic, const QString &name) const;

    void changeEvent(QEvent *event) override;

private:
    Explanation explanation(const Sentences &say = Sentences()) const;

    GameModel m_noGame;
    GameModel *m_game = &m_noGame;
    std::optional<Topic> m_topic;
    int m_idea = 0;
};
