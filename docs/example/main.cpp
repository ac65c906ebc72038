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

    // The board passes each click to the model, and shows the marks.
    auto *board = new BoardView;
    board->setModel(&game);

    // The status bar shows whose turn it is, or who has won.
    auto *status = new StatusBar;
    status->setModel(&game);

    // The window owns the widgets that it is given, and deletes them when it closes.
    QMainWindow window;
    window.setWindowTitle("Tic-Tac-Toe");
    window.setCentralWidget(board);
    window.setStatusBar(status);

    // Choosing Restart emits the signal triggered. connect() makes that call game.restart().
    QMenu *menu = window.menuBar()->addMenu("&Game");
    QAction *restart = menu->addAction("&Restart");
    QObject::connect(restart, &QAction::triggered, &game, &GameModel::restart);

    // Qt's own loop waits for clicks and keys, until the window is closed.
    window.show();
    return QApplication::exec();
}
