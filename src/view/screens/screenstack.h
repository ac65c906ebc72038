#pragma once

#include "view/screens/boardscreen.h"

// The window's central widget. It owns the open screens, with the game at the bottom, and shows the
// top one. Opening a screen covers the current one, and going back uncovers it, unchanged.
class ScreenStack : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;
    ~ScreenStack() override;

    Screen &top() const { return *m_screens.last(); }
    // It is nullptr if the top screen has no board.
    BoardScreen *topBoardScreen() const { return qobject_cast<BoardScreen *>(&top()); }
    Position topPosition() const; // the empty one, if there is no board
    void recordHelpUsed() const;
    bool isAtGame() const { return m_screens.size() == 1; }

    // First closes any open screen of the same class, and those above it.
    void open(Screen *screen);
    // The same, but the top screen closes too.
    void replaceTop(Screen *screen);
    void goBack();
    void goBackToGame();
    void closeAllButGame(); // the same, without returnedToGame
    // Closes them anywhere in the stack. Returns whether the top screen was one.
    bool closeLearnersScreens();

    bool isWide() const { return m_isWide; }
    void setWide(bool isWide);

signals:
    // Another screen is on top. Its begin() is called after this signal.
    void topChanged();
    void topStateChanged(Narration narration);
    void returnedToGame();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void closeScreen(Screen *screen);
    void keepOnly(qsizetype count);
    void showTop();

    QList<Screen *> m_screens;
    Screen *m_active = nullptr;
    bool m_isWide = false;
};
