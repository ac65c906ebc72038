// Measures, from inside the real window, what cannot be seen from outside. Each run does one
// thing and prints its figures, so that "first use" really is the first.

#include "benchmarks/fullsave.h"
#include "benchmarks/process.h"
#include "support/player.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QScreen>

#include <ctime>

namespace {

// Until the X server has drawn the result: asking where the pointer is waits for that.
void printTimeOf(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    QCursor::pos();
    QTextStream(stdout) << static_cast<double>(timer.nsecsElapsed()) / 1e6 << ' ';
}

qint64 threadTimeNs()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * 1'000'000'000 + time.tv_nsec;
}

class Application : public QApplication
{
public:
    using QApplication::QApplication;

    bool isTimingFrames = false;

    bool notify(QObject *receiver, QEvent *event) override
    {
        if (!isTimingFrames || event->type() != QEvent::UpdateRequest)
            return QApplication::notify(receiver, event);
        printTimeOf([&] { QApplication::notify(receiver, event); });
        return true;
    }
};

// The last of the steps is timed. Each is an action or a button.
void printFirstUse(Player &player, const QStringList &steps)
{
    const auto take = [&player](const QString &step) {
        if (step.startsWith("action"))
            player.find<QAction>(step)->trigger();
        else if (!player.canPress(step))
            qFatal("%s cannot be pressed", qPrintable(step));
        else
            player.find<QPushButton>(step)->click();
        Player::settle();
        Player::settle();
    };
    for (const QString &step : steps.first(steps.size() - 1))
        take(step);
    QTest::qWait(200);
    printTimeOf([&] { take(steps.last()); });
}

// From the frame after the winning move's own, which the click's figure has.
void printConfetti(Application &application, Player &player)
{
    for (const char *game : {"14253", "12539", "123658", "124538967"}) {
        player.type(game);
        application.isTimingFrames = true;
        QTest::qWait(1200);
        application.isTimingFrames = false;
        player.press(Qt::Key_F2);
    }
}

// What the display itself asks for so many pixels, when they are all of one colour.
void printBareFrames(QSize area)
{
    QWidget window;
    window.resize(window.screen()->size());
    window.show();
    QTest::qWait(500);
    for (int frame = 0; frame < 100; ++frame) {
        printTimeOf([&] { window.repaint(QRect(QPoint(), area)); });
        QTest::qWait(16);
    }
}

// The window's thread alone: a game and the start of the next, and then the page of players.
void printCostsWith(Player &player, int games, int players)
{
    player.quit();
    writeFile(player.path("save.json"), fullSave({}, games, players));
    player.reopen();
    qint64 spent = 0;
    for (int game = 0; game < 50; ++game) {
        const qint64 before = threadTimeNs();
        player.playGames({"14253"});
        spent += threadTimeNs() - before;
        player.storage->flush();
    }
    QTextStream(stdout) << static_cast<double>(spent) / 50 / 1e6 << ' ';
    printFirstUse(player, {"actionPlayers"});
}

void printGrowth(Player &player)
{
    residentMiB(QCoreApplication::applicationPid()); // measuring loads code of its own, once
    Random random(1);
    player.match->choose(Opponent::Easy, PlayAs::Swap);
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
    Application application(argc, argv);
    const QString what = QApplication::arguments().value(1);
    Player player;
    player.quit();
    writeFile(player.path("save.json"), fullSave({}));
    player.reopen();

    // An empty board is the worst case for the coach: the whole game has to be solved.
    const QMap<QString, QStringList> firstUses{
        {"hint", {"actionHint"}},
        {"review", {"actionReview"}},
        {"retry", {"actionReview", "retryButton"}},
        {"lessons", {"actionPractice"}},
        {"rung", {"actionPractice", "lesson_win"}},
        {"task", {"actionPractice", "lesson_win", "goOnButton", "goOnButton"}},
        {"final test", {"actionFinalTest"}},
        {"past games", {"actionPastGames"}},
        {"explore", {"actionExplore"}},
        {"set-up", {"actionExplore", "setUpButton"}}};
    if (firstUses.contains(what)) {
        if (firstUses[what].contains("actionReview"))
            player.type("124365897");
        printFirstUse(player, firstUses[what]);
    } else if (what == "choice") {
        QTest::qWait(200);
        printTimeOf([&] {
            player.match->choose(Opponent::Perfect, PlayAs::O);
            while (player.match->game().isComputersTurn())
                QCoreApplication::processEvents();
            QCoreApplication::processEvents();
        });
    } else if (what == "costs") {
        printCostsWith(player, 0, 2);
        printCostsWith(player, 5'000, 2);
        printCostsWith(player, 100, 9'990);
    } else if (what == "growth") {
        printGrowth(player);
    } else {
        player.window->setGeometry(player.window->screen()->geometry());
        QTest::qWait(500);
        const int pitch = player.cell(2)->x() - player.cell(1)->x();
        const QPoint middle = player.centreOf(player.cell(5));
        if (what == "cells")
            QTextStream(stdout) << pitch << ' ' << middle.x() << ' ' << middle.y() << ' '
                                << player.centreOf(player.find<QWidget>("statusLabel")).y();
        else if (what == "confetti")
            printConfetti(application, player);
        else
            printBareFrames(what == "bare board" ? QSize(3, 3) * pitch : player.window->size());
    }
    return 0;
}
