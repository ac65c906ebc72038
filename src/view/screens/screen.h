#pragma once

#include "model/notation/notation.h"
#include "view/screens/context.h"
#include "view/screens/screenlayout.h"
#include "view/screens/screenstate.h"
#include "view/style/icons.h"

#include <QWidget>

class PanelButton;
class QMimeData;

// One thing that the player can be doing. It fills the middle of the window, and has a header and
// a row of buttons. To add a screen, derive from BoardScreen or PageScreen.
class Screen : public QWidget
{
    Q_OBJECT

public:
    virtual ScreenState state() const = 0;
    // Spoken when the screen opens. Empty if its first message already names it.
    virtual QString title() const { return {}; }
    // Updates the screen's own widgets, and then tells the window.
    void refresh(Narration narration = Narration::Nothing);
    void arrange();
    virtual void takeFocus() = 0;

    // The ScreenStack calls these. A screen is active while no other covers it.
    virtual void setActive(bool isActive);
    virtual void begin() = 0; // called each time it becomes active
    virtual void aboutToClose() {}
    // Whether it shows the work of the player on the left, and must close when they leave.
    bool belongsToLearner() const { return m_belongsToLearner; }

    // The menus call these.
    virtual void undo() {}
    virtual void redo() {}
    virtual QMimeData *copyData() const { return nullptr; }
    // Returns whether the screen handled the paste. If not, another screen opens for it.
    virtual bool paste(const Notation::ParseResult &, const QString & /*text*/) { return false; }
    void startNewGame();
    // Gets keys wherever the focus is, and returns whether it handled one. The mouse wheel arrives
    // as Page Up and Page Down.
    virtual bool handleKey(int /*key*/) { return false; }

signals:
    void changed(Narration narration);

protected:
    explicit Screen(const Context &context);

    // Sets the texts of the screen's own widgets, and shows the buttons that apply.
    virtual void updateWidgets() {}
    virtual void arrangeContent(const ScreenLayout &layout) = 0;
    // A compact screen has a smaller header, smaller messages, and one row of smaller buttons.
    virtual bool isCompact() const { return false; }
    // Gives the content the board's usual area. In a tall window, the buttons and the messages
    // share heightBelow.
    void placeAboveMessages(QWidget *content, const ScreenLayout &layout, int heightBelow);

    // These are for the constructor.
    template <typename Form>
    void setUpForm(Form &form)
    {
        form.setupUi(this);
        m_header = form.heading;
        m_retranslate = [this, &form] { form.retranslateUi(this); };
    }
    void addButton(PanelButton *button, Icon icon);
    void addUndoButton(PanelButton *button);
    void addPrimaryButton(PanelButton *button, Icon icon);
    void replaceBackButton(PanelButton *button, Icon icon);
    // Adds a "…" button with a menu of rarely used actions.
    void addMoreButton(const QList<QAction *> &actions);
    // For a screen that never shows more than three buttons at once.
    void useSingleButtonRow() { m_hasFewButtons = true; }
    void setBelongsToLearner() { m_belongsToLearner = true; }

    const Context &context() const { return m_context; }
    Model &model() const { return m_context.model; }
    PanelButton *backButton() const { return m_backButton; }
    PanelButton *moreButton() const { return m_moreButton; }
    QWidget *header() const { return m_header; }
    bool isActive() const { return m_isActive; }
    void open(Screen *next) const;        // which covers this screen
    void replaceWith(Screen *next) const; // which closes this screen
    void goBack() const;
    void pressPrimaryButton() const;
    void say(const QString &sentence) const; // through the screen reader
    void celebrate(Result::Kind occasion) const;
    // At the next refresh(), the window gives the focus back to the screen's content.
    void releaseFocus();

    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *) override { arrange(); }

private:
    void applyCompactness();

    Context m_context;
    QWidget *m_header = nullptr;
    ButtonRow *m_buttons;
    PanelButton *m_backButton;
    PanelButton *m_moreButton = nullptr;
    std::function<void()> m_retranslate = [] {};
    bool m_hasFewButtons = false;
    bool m_isActive = false;
    bool m_belongsToLearner = false;
};
