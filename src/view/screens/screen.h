#pragma once

#include "model/notation/notation.h"
#include "model/textutils.h"
#include "view/screens/coach.h"
#include "view/screens/context.h"
#include "view/screens/scene.h"
#include "view/style/icons.h"

#include <QWidget>

class ButtonRow;
class PanelButton;
class QMimeData;

// One thing that the player can be doing. The widget itself is the mode's panel of buttons.
// A new mode must have plainScene. It gets an empty board and a Back button, and the rest is there
// if it is wanted.
class Screen : public QWidget
{
    Q_OBJECT

public:
    // What is on show.
    GameModel &game() const { return *m_game; }
    Scene scene() const;
    virtual Lineup lineup() const;
    ButtonRow &buttons() const { return *m_buttons; }
    // Any of these four may be missing, but a sheet always has an aside.
    QWidget *heading() const { return m_heading; }
    QWidget *page() const { return m_page; }
    QWidget *sheet() const { return m_sheet; }
    QWidget *aside() const { return m_aside; }
    virtual void setRoomForAside(bool /*hasRoom*/) {} // with none, it gets the place of the sheet
    virtual bool wantsWholeWidth() const { return false; } // for its page, in a wide window
    // Spoken on entering, unless the mode's first words name it anyway.
    virtual QString title() const { return {}; }

    // Its life on the ScreenStack.
    void setActive(bool isActive);
    virtual void begin(); // each time that it comes into sight
    // Whether it is the work of the person on the left, and so must close when they leave.
    virtual bool isLearnersOwn() const { return false; }
    virtual void end() {} // as it is taken off the stack

    // What the player asks of it through the menus.
    virtual void undo() { game().undo(); }
    virtual void redo() {}
    bool canHint() const;
    void hint();
    virtual void recordHelpUsed() {
    } // the player is about to see the answers to the position on show
    // Returns whether it takes the paste itself. If not, another mode opens for it.
    virtual bool takePaste(const Notation::Reading &) { return false; }
    virtual QMimeData *card() const { return nullptr; } // for Copy, in place of the board

    // What the player asks of it through a board that takes no move.
    virtual void advance() { present(Narration::StatusAndCoach); } // Enter, or goOnButton
    virtual void pick(Cell) { present(Narration::Status); }        // a click or a digit
    virtual void place(Cell, std::optional<Mark>) {}               // X, O or Delete
    // Returns whether it wants that key, wherever the focus is. The wheel counts as Page Up and
    // Page Down.
    virtual bool takeKey(int /*key*/) { return false; }

signals:
    void changed(Narration narration);
    void pointedAt(Cell cell);
    void said(const QString &sentence);
    void replied(const LazyText &answer);
    void refused(const LazyText &why);
    void celebrated(Result::Kind occasion);
    void wantsToGoBack();
    void wantsNewGame();
    void wantsCopy();

protected:
    explicit Screen(const Context &context);

    // The scene while the coach has not been asked anything.
    virtual Scene plainScene(const CoachText &coachText) const = 0;
    // Gives the form its words in the new language.
    virtual void retranslate() {}
    // Shows and enables the buttons that apply.
    virtual void updatePanel() {}
    virtual bool citesLadder() const { return model().course.hasBegunTheLadder(); }
    // While a mode is covered, its computer makes no move.
    virtual void setPaused(bool /*isPaused*/) {}

    // For the constructor. A mode has an empty game of its own, unless it sets another.
    void setGame(GameModel &game);
    void setHeading(QWidget *heading) { m_heading = heading; } // the row above the board
    void setPage(QWidget *page) { m_page = page; }             // it takes the place of the board
    void setSheet(QWidget *sheet) { m_sheet = sheet; }         // it shares the room with the board
    void setAside(QWidget *aside) { m_aside = aside; }         // it stands beside the sheet

    // Also for the constructor. A mode adds its buttons, and the ButtonRow places them.
    void addButton(PanelButton *button, Icon icon);
    void addUndoButton(PanelButton *button);
    void addHintButton(PanelButton *button);
    void addCoachButton(PanelButton *button, Coach::Topic topic);
    void setPrimaryButton(PanelButton *button, Icon icon);
    void setNextButton(PanelButton *button);                // a way on that does what Enter does
    void replaceBackButton(PanelButton *button, Icon icon); // for the mode with none below it

    // For updatePanel. Such a button offers the next step while there is one.
    void nameCoachButton(PanelButton *button, Coach::Topic topic, const QString &name) const;
    void offerWhatGoesWrong(PanelButton *button, bool isMistake) const;

    const Context &context() const { return m_context; }
    Model &model() const { return m_context.model; }
    void open(Screen *next) const;     // which covers this one
    void handOver(Screen *next) const; // which takes its place
    PanelButton *backButton() const { return m_backButton; }
    CoachText coachText() const;
    // The result of the game on show, if it is over.
    Result resultOfGame() const;
    bool isActive() const { return m_isActive; }
    // At the next present(), the window hands a free focus to the board.
    void releaseFocus();
    // Brings the panel, and then the window, up to date.
    void present(Narration narration = Narration::Nothing);

    void changeEvent(QEvent *event) override;

private:
    void onGameChanged();
    void celebrateOutcome();
    void explain(Coach::Topic topic);

    Context m_context;
    GameModel m_ownGame;
    GameModel *m_game = &m_ownGame;
    Coach m_coach;
    QWidget *m_heading = nullptr;
    QWidget *m_page = nullptr;
    QWidget *m_sheet = nullptr;
    QWidget *m_aside = nullptr;
    ButtonRow *m_buttons;
    PanelButton *m_backButton;
    bool m_isActive = false;
};
