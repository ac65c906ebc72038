#pragma once

#include <QObject>

class Match;

namespace Ui {
class MainWindow;
}

// The opponent, the side and the score, above the board.
class MatchControls : public QObject
{
    Q_OBJECT

public:
    MatchControls(Ui::MainWindow &ui, Match &match, QWidget *window);

    void refresh();

private:
    void commitChoice();
    void askToResetScore();

    Ui::MainWindow &m_ui;
    Match &m_match;
};
