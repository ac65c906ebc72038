// The floor: a window of the game's size with a menu, nine buttons and a status bar, and no game.

#include <QApplication>
#include <QGridLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>
#include <QStatusBar>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QMainWindow window;
    window.menuBar()->addMenu("&Game")->addAction("&Restart");
    window.statusBar()->showMessage("Player X's turn");
    window.setCentralWidget(new QWidget);
    auto *grid = new QGridLayout(window.centralWidget());
    for (int index = 0; index < 9; ++index) {
        auto *button = new QPushButton(QString::number(index + 1));
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        grid->addWidget(button, index / 3, index % 3);
    }
    window.resize(440, 700);
    window.show();
    return QApplication::exec();
}
