// A whole two-player game, made of the same three classes as the full program.

#include "model/gamemodel.h"
#include "view/board/boardview.h"
#include "view/statusbar.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);

    // The model keeps the moves. It draws nothing.
    GameModel game;

    // The board passes each click to the model, and shows the marks. Widgets are made with
    // new, because the window below takes them over and deletes them.
    auto *board = new BoardView;
    board->setModel(&game);

    // The status bar shows whose turn it is, or who has won.
    auto *status = new StatusBar;
    status->setModel(&game);

    QMainWindow window;
    window.setWindowTitle("Tic-Tac-Toe");
    window.setCentralWidget(board);
    window.setStatusBar(status);

    // In a text, & marks the letter that works with Alt.
    QMenu *menu = window.menuBar()->addMenu("&Game");
    QAction *restart = menu->addAction("&Restart");
    // connect(sender, signal, receiver, function): choosing Restart now calls game.restart().
    QObject::connect(restart, &QAction::triggered, &game, &GameModel::restart);

    // Qt's own loop waits for clicks and keys, until the window is closed.
    window.show();
    return QApplication::exec();
}
