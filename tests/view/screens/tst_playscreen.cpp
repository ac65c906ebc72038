#include "support/clipping.h"
#include "support/player.h"
#include "support/suite.h"
#include "view/widgets/confetti.h"
#include "view/widgets/playercard.h"

#include <QMessageBox>

class TestPlayScreen : public QObject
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
        QTest::addColumn<QString>("side");
        QTest::addColumn<QString>("turn");
        QTest::newRow("as X") << "actionSide_x"
                              << "Your turn (X)";
        QTest::newRow("as O") << "actionSide_o"
                              << "Your turn (O)";
    }

    void computerPlaysEitherSideAndEachGameCountsOnce()
    {
        QFETCH(QString, side);
        QFETCH(QString, turn);
        Player player;
        player.click("opponentButton_perfect");
        player.trigger(side);
        QVERIFY(player.focus().startsWith("cell"));
        player.awaitComputer();
        QCOMPARE(player.status(), turn);

        playToTheEnd(player);
        QCOMPARE(player.status(), "Robot wins!");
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
        player.click("opponentButton_easy");
        player.click("swapButton");
        const GameModel &game = player.match->game();
        Random random(1);
        for (player.awaitComputer(); !game.board().isOver(); player.awaitComputer())
            player.type(QString::number(chooseMove(Opponent::Perfect, game.board(), random)));
        QCOMPARE(player.status(), "You win!");
        QCOMPARE(player.label("scoreLabel"), "Wins 1 · Losses 0\nDraws 0");
    }

    void resultIsLargeInEveryWindow()
    {
        const Player player;
        player.setNames({"Mina"});
        player.type("14253");
        QCOMPARE(player.result(), (Result{Result::Win, "Mina wins!", Mark::X}));
        for (const QSize size :
             {QSize(440, 800), QSize(360, 540), QSize(679, 354), QSize(1920, 1080)}) {
            player.resize(size);
            const int em = player.find<QWidget>("xBadge")->fontInfo().pixelSize();
            QVERIFY(player.find<QLabel>("resultLabel")->height() > em * 1.7);
        }
        QVERIFY(!player.message().contains("top row"));

        player.playGames({"123546879"});
        QCOMPARE(player.result(), (Result{Result::Draw, "It's a draw!"}));
        player.click("opponentButton_perfect");
        QCOMPARE(player.result(), Result());
    }

    void cardsFaceThinksAndIsGlad()
    {
        Player player;
        const auto face = [&player] { return player.find<PlayerCard>("oBadge")->state().avatar; };
        player.click("opponentButton_perfect");
        QCOMPARE(face(), (Avatar{Mark::O, {}, Opponent::Perfect, Mood::Calm}));
        typeAtOnce(player, "1");
        QCOMPARE(face().mood, Mood::Thinking);
        QCOMPARE(player.status(), "Robot's turn (O)");
        playToTheEnd(player);
        QCOMPARE(player.result(), (Result{Result::Loss, "Robot wins!", Mark::O}));
        QCOMPARE(face().mood, Mood::Glad);
        QCOMPARE(player.find<PlayerCard>("oBadge")->state().status, PlayerCard::Winner);
        QVERIFY(!player.window->findChild<Confetti *>()->isFlying());

        player.click("opponentButton_beginner");
        for (; !player.match->game().board().isOver(); player.awaitComputer())
            player.answer(true);
        QCOMPARE(face(), (Avatar{Mark::O, {}, Opponent::Beginner, Mood::Calm}));
    }

    void swapButtonExchangesTheMarksAndLosesNoGame_data() { Player::addDevices(); }
    void swapButtonExchangesTheMarksAndLosesNoGame()
    {
        QFETCH(bool, byMouse);
        Player player;
        player.setNames({"Mina", "Junho"});
        player.type("15");
        player.use("swapButton", byMouse);
        QCOMPARE(player.status(), "Junho's turn (X)");
        QVERIFY(player.heard().constLast().startsWith("X: Junho. O: Mina. New game."));
        player.click("undoButton");
        QCOMPARE(player.board(), "X../.O./...");
        QCOMPARE(player.status(), "Mina's turn (X)");

        player.click("opponentButton_easy");
        player.use("swapButton", byMouse);
        player.awaitComputer();
        player.reopen();
        QCOMPARE(player.status(), "Mina's turn (O)");
        QVERIFY(player.find<QAction>("actionSide_o")->isChecked());
    }

    void newEnterPressesThePrimaryButtonASecondAfterTheResult()
    {
        const Player player;
        player.type("14253");
        const QString finished = player.board();
        player.press(Qt::Key_Return);
        QCOMPARE(player.board(), finished);
        QTest::qWait(1100);
        player.press(Qt::Key_Space);
        player.type("9");
        QKeyEvent repeat(QEvent::KeyPress, Qt::Key_Return, {}, {}, true);
        QCoreApplication::sendEvent(player.window->focusWidget(), &repeat);
        QCOMPARE(player.board(), finished);
        player.press(Qt::Key_Return);
        QCOMPARE(player.board(), ".../.../...");
    }

    void marksMenuHasOneItemForTakingTurns()
    {
        const Player player;
        const auto *forTwo = player.find<QAction>("actionSwapMarks");
        const auto *forOne = player.find<QAction>("actionSide_swap");
        QCOMPARE(forTwo->text(), forOne->text());
        QVERIFY(forTwo->isVisible() && !forOne->isVisible());
        player.click("opponentButton_easy");
        QVERIFY(forOne->isVisible() && !forTwo->isVisible());
    }

    void numbersShowForTheKeyboardOrWhenTextNamesACell()
    {
        Player player;
        const auto corner = [&player] { return player.cell(9)->grab().toImage(); };
        const QImage plain = corner();
        player.clickCells("1425");
        player.click("hintButton");
        QCOMPARE(corner(), plain);
        player.click("hintButton"); // Why?
        const QImage numbered = corner();
        QVERIFY(numbered != plain);
        player.click("undoButton");
        QCOMPARE(corner(), plain);
        player.press(Qt::Key_Left);
        QCOMPARE(corner(), numbered);
        player.clickCells("5");
        QCOMPARE(corner(), plain);

        player.quit();
        writeFile(player.path("preferences.ini"), "[General]\nnumbers=true\n");
        player.reopen();
        QVERIFY(player.find<QAction>("actionNumbers")->isChecked());
        QCOMPARE(corner(), numbered);
    }

    void sidesSwapEachGame()
    {
        Player player;
        player.click("opponentButton_medium");
        player.trigger("actionSide_swap");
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
        player.click("opponentButton_perfect");
        player.heard();
        typeAtOnce(player, "19");
        QCOMPARE(player.status(), "Robot's turn (O)");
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
        player.click("opponentButton_perfect");
        player.heard();
        player.type("1");
        player.awaitComputer();
        QCOMPARE(player.heard(), QStringList{"O took 5, centre. Your turn (X)."});
        QCOMPARE(player.focus(), "cell1");
    }

    void pendingMoveIsDropped()
    {
        Player player;
        const QList<std::function<void()>> interruptions{
            [&] { player.find<QAction>("actionRestart")->trigger(); },
            [&] { player.find<QAction>("actionUndo")->trigger(); },
            [&] { player.match->choose(Opponent::Easy, PlayAs::X); },
            [&] { player.match->choose(Opponent::Human, PlayAs::X); }};
        for (const auto &interrupt : interruptions) {
            player.click("opponentButton_perfect");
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

    void undoCountsEveryClick()
    {
        const Player player;
        player.type("15932");
        player.doubleClick("undoButton");
        player.doubleClick("undoButton");
        QCOMPARE(player.board(), "X../.../...");
    }

    void undoBringsBackAGameThatWasReplaced()
    {
        const QList<std::function<void(const Player &)>> ways{
            [](const Player &player) { player.press(Qt::Key_F2); },
            [](const Player &player) { player.click("opponentButton_human"); },
            [](const Player &player) { player.click("opponentButton_hard"); },
            [](const Player &player) { player.click("swapButton"); },
            [](const Player &player) {
                player.trigger("actionPractice");
                player.press(Qt::Key_F2);
            },
            [](const Player &player) { // one replacement after another
                player.press(Qt::Key_F2);
                player.trigger("actionSide_o");
                player.awaitComputer();
                player.trigger("actionOpponent_easy");
            }};
        for (const auto &replace : ways) {
            Player player;
            player.match->choose(Opponent::Perfect, PlayAs::Swap);
            player.type("1");
            player.awaitComputer();
            replace(player);
            player.awaitComputer();
            QCOMPARE(player.message(), "Undo brings back your unfinished game.");
            QVERIFY(player.heard().join(' ').contains(player.message()));
            player.pressShortcutOf("actionUndo");
            QCOMPARE(player.board(), "X../.O./...");
            QCOMPARE(player.status(), "Your turn (X)");
            QCOMPARE(player.message(), "");
            QVERIFY(player.find<QPushButton>("opponentButton_perfect")->isChecked());
            QVERIFY(player.find<QAction>("actionSide_swap")->isChecked());
        }
    }

    void undoReachesBackUntilAGameIsDecided()
    {
        const Player player;
        for (const char *moves : {"51", "3"}) {
            player.type(moves);
            player.press(Qt::Key_F2);
        }
        for (const char *board : {"..X/.../...", ".../.../...", "O../.X./..."}) {
            player.pressShortcutOf("actionUndo");
            QCOMPARE(player.board(), board);
        }
        player.press(Qt::Key_F2);
        player.type("14253");
        player.press(Qt::Key_F2);
        QVERIFY(!player.find<QAction>("actionUndo")->isEnabled());
    }

    void choosingTheSameOpponentKeepsTheGame()
    {
        Player player;
        player.type("5");
        player.click("opponentButton_human");
        QCOMPARE(player.board(), ".../.X./...");
        player.click("opponentButton_easy");
        QCOMPARE(player.board(), ".../.../...");
    }

    void scoreIsPerOpponentAndResetsOnlyWhenConfirmed()
    {
        Player player;
        player.click("opponentButton_perfect");
        playToTheEnd(player);
        player.click("opponentButton_human");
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
        player.match->choose(Opponent::Perfect, PlayAs::X);
        QCOMPARE(player.label("scoreLabel"), "Wins 0 · Losses 1\nDraws 0");
    }

    void seedRepeatsARun()
    {
        const auto movesWithSeed = [](quint32 seed) {
            Player player;
            player.seed = seed;
            player.reopen();
            player.match->choose(Opponent::Easy, PlayAs::O);
            playToTheEnd(player);
            return player.match->game().moves();
        };
        QCOMPARE(movesWithSeed(3), movesWithSeed(3));
        QVERIFY(movesWithSeed(3) != movesWithSeed(4));
    }

    void largeScoreFitsTheSmallestWindow()
    {
        SKIP_WITHOUT_FONT("ko");
        for (const char *language : {"en", "ko"}) {
            Player player(language);
            player.resize({360, 540});
            player.match->choose(Opponent::Medium, PlayAs::Swap);
            giveScore(*player.model, Opponent::Medium, {12'345, 67'890, 11'111});
            QCoreApplication::processEvents();
            QCOMPARE(clippedWidgets(*player.window), QStringList());
        }
    }
};

ADD_SUITE(TestPlayScreen)
#include "tst_playscreen.moc"
