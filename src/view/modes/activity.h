#pragma once

#include "view/board/boardview.h"
#include "view/text/sentences.h"

#include <QObject>

#include <functional>

class Narrator;

namespace Ui {
class MainWindow;
}

// What the player is doing: playing, reviewing, trying again or practising. There is one activity
// at a time. It lends its game to the window, and chooses the controls around the board.
class Activity : public QObject
{
    Q_OBJECT

public:
    Activity(Ui::MainWindow &ui, Narrator &narrator);

    virtual GameModel &game() = 0;
    // Called once, when the window has taken up the game.
    virtual void begin() { refresh(); }
    // Brings the controls up to date, without a word.
    virtual void refresh() = 0;
    virtual void hint();

protected:
    // Shows these controls and hides all others.
    void arrange(BoardMode mode, const QList<QWidget *> &controls);
    // Has the coach say and draw something, until the position changes.
    void coach(const std::function<QString(const Sentences &)> &words, const Sketch &sketch = {});

    Ui::MainWindow &ui() const { return m_ui; }
    Narrator &narrator() const { return m_narrator; }

private:
    Ui::MainWindow &m_ui;
    Narrator &m_narrator;
};
