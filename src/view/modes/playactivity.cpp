#include "view/modes/playactivity.h"

#include "model/gamemodel.h"
#include "ui_mainwindow.h"

PlayActivity::PlayActivity(Ui::MainWindow &ui, Narrator &narrator, GameModel &game)
    : Activity(ui, narrator)
    , m_game(game)
{
    connect(&game, &GameModel::changed, this, &PlayActivity::refresh);
}

void PlayActivity::refresh()
{
    QList<QWidget *> controls{ui().opponentBox, ui().sideBox, ui().scoreLabel};
    if (m_game.board().isOver())
        controls << ui().playAgainButton << ui().reviewButton;
    else
        controls << ui().undoButton << ui().hintButton << ui().practiceButton;
    arrange(BoardMode::Play, controls);
}
