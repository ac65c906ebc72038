#pragma once

#include "model/gamemodel.h"
#include "view/board/celllook.h"
#include "view/modes/command.h"
#include "view/text/sentences.h"
#include "view/text/speech.h"

#include <QWidget>

class QAbstractButton;

// What a mode wants the rest of the window to show. It is worked out afresh after every change, so
// no word in it can outlive its position, language or numbering.
struct Scene
{
    BoardMode board = BoardMode::Play;
    QString caption;  // stands in for the turn or the result
    QString progress; // stands in for the score
    QString notice;
    QString coach;
    Sketch sketch;
    QList<Command> commands; // of those that depend on the mode, the ones that apply now
};

// One thing that the player can be doing. There is one mode at a time, and it lives only while it
// is in sight. The widget itself is the mode's panel of buttons.
class Mode : public QWidget
{
    Q_OBJECT

public:
    GameModel &game() const { return *m_game; }
    // The row of the mode's form that goes above the board.
    virtual QWidget *heading() const = 0;
    virtual Scene scene(const Sentences &say) const = 0;

    // Called once, when the window shows the mode.
    virtual void begin() = 0;
    virtual void undo();
    virtual void hint();
    // Notches of the wheel: forward, or back if below zero.
    virtual void scroll(int) {}

signals:
    void changed(Speech speech);
    void commanded(Command command);
    void pointedAt(Cell cell);
    void handedOver(Mode *next);

protected:
    void setGame(GameModel &game);
    // Brings the panel, and then the window, up to date.
    void present(Speech speech = Speech::Nothing);
    virtual void updatePanel() = 0;
    virtual void retranslate() = 0;

    // Makes the button do just what the command's menu item does.
    void bind(QAbstractButton *button, Command command);
    bool canHint() const;
    // Has the coach give the hint, if one was asked for in this position.
    void addHint(Scene &scene, const Sentences &say) const;

    void changeEvent(QEvent *event) override;

private:
    GameModel *m_game = nullptr;
    std::optional<Reason> m_hint;
};
