#include "support/clipping.h"
#include "support/player.h"

#include <QAbstractItemView>
#include <QMessageBox>
#include <QWheelEvent>

class TestMatch : public QObject
{
    Q_OBJECT

    // Always takes the first empty cell, which is no way to beat anyone.
    static void playToTheEnd(Player &player)
    {
        const GameModel &game = player.match->game();
        for (player.awaitComputer(); !game.board().isOver(); player.awaitComputer())
            player.click(player.cell(game.board().emptyCells().front()));
    }

    // The pause passes only when a test waits for it: no timer fires while keys are sent this way.
    static void typeAtOnce(const Player &player, const QString &digits)
    {
        QTest::keyClicks(player.window->focusWidget(), digits);
    }

private slots:
    void computerPlaysEitherSideAndEachGameCountsOnce_data()
    {
        QTest::addColumn<int>("side");
        QTest::addColumn<QString>("turn");
        QTest::newRow("as X") << 0 << "Your turn (X)";
        QTest::newRow("as O") << 1 << "Your turn (O)";
    }

    void computerPlaysEitherSideAndEachGameCountsOnce()
    {
        QFETCH(int, side);
        QFETCH(QString, turn);
        Player player;
        player.choose("opponentBox", 4);
        player.choose("sideBox", side);
        QVERIFY(player.focus().startsWith("cell"));
        player.awaitComputer();
        QCOMPARE(player.status(), turn);

        playToTheEnd(player);
        QCOMPARE(player.status(), "Computer wins!");
        const QString board = player.board();
        player.type("123456789");
        player.pressShortcutOf("actionUndo");
        QTest::qWait(20);
        QCOMPARE(player.board(), board);
        QCOMPARE(player.label("scoreLabel"), "Wins 0 · Losses 1\nDraws 0");
    }

    void beatingTheComputerIsAWin()
    {
        Player player;
        player.choose("opponentBox", 1);
        player.choose("sideBox", 1);
        const GameModel &game = player.match->game();
        Random random(1);
        for (player.awaitComputer(); !game.board().isOver(); player.awaitComputer())
            player.type(QString::number(chooseMove(Opponent::Perfect, game.board(), random)));
        QCOMPARE(player.status(), "You win!");
        QCOMPARE(player.label("scoreLabel"), "Wins 1 · Losses 0\nDraws 0");
    }

    void sidesSwapEachGame()
    {
        Player player;
        player.choose("opponentBox", 2);
        player.choose("sideBox", 2);
        for (const char *turn : {"Your turn (X)", "Your turn (O)", "Your turn (X)"}) {
            player.awaitComputer();
            QCOMPARE(player.status(), turn);
            playToTheEnd(player);
            player.click("playAgainButton");
        }
    }

    void inputDuringThePausePlacesNothing()
    {
        Player player;
        player.choose("opponentBox", 4);
        player.heard();
        typeAtOnce(player, "19");
        QCOMPARE(player.status(), "Computer's turn (O)");
        QCOMPARE(player.message(), "Wait for the computer to move.");
        player.awaitComputer();
        QCOMPARE(player.board(), "X../.O./...");
        QCOMPARE(player.message(), "");
    }

    void replyIsAnnouncedWithTheMoveAndLeavesTheFocus()
    {
        Player player;
        player.delayMs = 30;
        player.reopen();
        player.choose("opponentBox", 4);
        player.heard();
        player.type("1");
        player.awaitComputer();
        QCOMPARE(player.heard(),
                 QStringList{"X took 1, top left. O took 5, centre. Your turn (X)."});
        QCOMPARE(player.focus(), "cell1");
    }

    void pendingMoveIsDropped()
    {
        Player player;
        const QList<std::function<void()>> interruptions{
            [&] { player.find<QAction>("actionRestart")->trigger(); },
            [&] { player.find<QAction>("actionUndo")->trigger(); },
            [&] { player.match->choose(Opponent::Easy, Side::X); },
            [&] { player.match->choose(Opponent::Human, Side::X); }};
        for (const auto &interrupt : interruptions) {
            player.choose("opponentBox", 4);
            typeAtOnce(player, "1");
            QCOMPARE(player.board(), "X../.../...");
            interrupt();
            QTest::qWait(20);
            QCOMPARE(player.board(), ".../.../...");
        }
    }

    void undoWorksByKeyAndButton()
    {
        Player player;
        QVERIFY(!player.find<QAction>("actionUndo")->isEnabled());
        player.type("159");
        player.heard();
        player.pressShortcutOf("actionUndo");
        QCOMPARE(player.heard(), QStringList{"Move taken back. Player X's turn."});
        player.click("undoButton");
        QCOMPARE(player.board(), "X../.../...");
    }

    void strayWheelOrKeyChangesNoChoice()
    {
        Player player;
        player.type("5");
        auto *box = player.find<QComboBox>("opponentBox");
        QWheelEvent wheel({5, 5}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(box, &wheel);
        box->setFocus();
        for (const Qt::Key key :
             {Qt::Key_Right, Qt::Key_End, Qt::Key_PageDown, Qt::Key_C, Qt::Key_Down})
            player.press(key);
        QTest::keyClick(box->view(), Qt::Key_Down);
        QTest::keyClick(box->view(), Qt::Key_Escape);
        QCOMPARE(box->currentText(), "Two players");
        QCOMPARE(player.board(), ".../.X./...");
    }

    void choosingTheSameOpponentKeepsTheGame()
    {
        Player player;
        player.type("5");
        player.choose("opponentBox", 0);
        QCOMPARE(player.board(), ".../.X./...");
        player.choose("opponentBox", 1);
        QCOMPARE(player.board(), ".../.../...");
    }

    void scoreIsPerOpponentAndResetsOnlyWhenConfirmed()
    {
        Player player;
        player.choose("opponentBox", 4);
        playToTheEnd(player);
        player.choose("opponentBox", 0);
        for (const char *game : {"14253", "142596", "123546879", "14253"}) {
            player.trigger("actionRestart");
            player.type(game);
        }
        const auto answer = [&player](QMessageBox::StandardButton button) {
            player.trigger("actionResetScore");
            player.window->findChildren<QMessageBox *>().constLast()->button(button)->click();
        };
        answer(QMessageBox::Cancel);
        QCOMPARE(player.label("scoreLabel"), "X wins 2 · O wins 1\nDraws 1");
        answer(QMessageBox::Yes);
        QCOMPARE(player.label("scoreLabel"), "X wins 0 · O wins 0\nDraws 0");
        player.match->choose(Opponent::Perfect, Side::X);
        QCOMPARE(player.label("scoreLabel"), "Wins 0 · Losses 1\nDraws 0");
    }

    void seedRepeatsARun()
    {
        const auto movesWithSeed = [](quint32 seed) {
            Player player;
            player.seed = seed;
            player.reopen();
            player.match->choose(Opponent::Easy, Side::O);
            playToTheEnd(player);
            return player.match->game().moves();
        };
        QCOMPARE(movesWithSeed(3), movesWithSeed(3));
        QVERIFY(movesWithSeed(3) != movesWithSeed(4));
    }

    void largeScoreFitsTheSmallestWindow()
    {
        for (const char *language : {"en", "ko"}) {
            Player player(language);
            player.window->resize(360, 540);
            player.match->choose(Opponent::Medium, Side::Swap);
            player.match->storage().change([](SaveData &data) {
                data.scoreAgainst(Opponent::Medium) = {12'345, 67'890, 11'111};
            });
            QCoreApplication::processEvents();
            QCOMPARE(clippedWidgets(*player.window), QStringList());
        }
    }
};

QTEST_MAIN(TestMatch)
#include "tst_match.moc"
