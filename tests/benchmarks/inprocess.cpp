// Measures, from inside the real window, what cannot be seen from outside. Each run does one
// thing and prints its figures, so that "first use" really is the first.

#include "benchmarks/process.h"
#include "support/player.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QScreen>

namespace {

// Until the result is painted.
void printTimeOf(const std::function<void()> &work)
{
    QTest::qWait(200);
    QElapsedTimer timer;
    timer.start();
    work();
    QCoreApplication::processEvents();
    QTextStream(stdout) << static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void printGrowth(Player &player)
{
    residentMiB(QCoreApplication::applicationPid()); // measuring loads code of its own, once
    Random random(1);
    player.match->choose(Opponent::Easy, Side::Swap);
    const GameModel &game = player.match->game();
    for (int played = 1; played <= 10'000; ++played) {
        while (!game.board().isOver()) {
            const Cells empty = game.board().emptyCells();
            if (game.isComputersTurn())
                QCoreApplication::processEvents();
            else
                player.click(player.cell(empty.at(randomBelow(empty.size(), random))));
        }
        if (played % 10 == 0) {
            player.trigger("actionReview");
            player.trigger("actionBack");
        }
        player.click("playAgainButton");
        player.heard();
        if (played == 1'000 || played == 10'000) {
            player.storage->flush();
            QTextStream(stdout) << residentMiB(QCoreApplication::applicationPid()) << ' '
                                << QFileInfo(player.path("save.json")).size() << ' ';
        }
    }
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QString what = QApplication::arguments().value(1);
    Player player;
    // An empty board is the worst case: the whole game has to be solved.
    if (what == "choice") {
        printTimeOf([&] {
            player.match->choose(Opponent::Perfect, Side::O);
            while (player.match->game().isComputersTurn())
                QCoreApplication::processEvents();
        });
    } else if (what == "hint") {
        printTimeOf([&] { player.trigger("actionHint"); });
    } else if (what == "review") {
        player.type("124365897");
        printTimeOf([&] { player.trigger("actionReview"); });
    } else if (what == "lessons") {
        printTimeOf([&] { player.trigger("actionPractice"); });
    } else if (what == "cells") { // where they are in a window that fills the screen
        player.resize(player.window->screen()->size());
        QTest::qWait(200);
        const QPoint middle = player.centreOf(player.cell(5));
        QTextStream(stdout) << player.cell(2)->x() - player.cell(1)->x() << ' ' << middle.x() << ' '
                            << middle.y();
    } else {
        printGrowth(player);
    }
    return 0;
}
