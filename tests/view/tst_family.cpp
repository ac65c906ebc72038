#include "support/boards.h"
#include "support/files.h"
#include "support/player.h"
#include "support/suite.h"
#include "view/board/boardview.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>

// Several people at one computer: nothing is lost on the way back, and each keeps what they earned.
class TestFamily : public QObject
{
    Q_OBJECT

    static void goBack(const Player &player, bool byMouse, const QString &mode)
    {
        if (byMouse)
            player.click("backButton");
        else
            player.press(Qt::Key_Escape);
        QCOMPARE(player.mode(), mode);
    }

    static void undo(const Player &player, bool byMouse)
    {
        if (byMouse)
            player.click("undoButton");
        else
            player.pressShortcutOf("actionUndo");
    }

    static void name(const Player &player, const char *badge, const QString &text,
                     bool byMouse = true)
    {
        player.use(badge, byMouse);
        player.enterName(text);
    }

private slots:
    void backReturnsToTheListAsItWas_data() { Player::addDevices(); }
    void backReturnsToTheListAsItWas()
    {
        QFETCH(bool, byMouse);
        const Player player;
        player.playGames(QStringList(20, "14253"));
        player.trigger("actionPastGames");
        const auto *list = player.find<QListWidget>("gameList");
        for (int row = 0; row < 12; ++row)
            player.press(Qt::Key_Down);
        const int scrolled = list->verticalScrollBar()->value();
        QVERIFY(scrolled > 0);
        player.press(Qt::Key_Return);
        goBack(player, byMouse, "PastGamesMode");
        QCOMPARE(player.focus(), "gameList");
        QCOMPARE(list->currentRow(), 12);
        QCOMPARE(list->verticalScrollBar()->value(), scrolled);
        goBack(player, byMouse, "PlayMode");
        QCOMPARE(player.status(), "Player X wins!");
    }

    void backFromExploreReturnsToTheReviewOrTheTask_data() { Player::addDevices(); }
    void backFromExploreReturnsToTheReviewOrTheTask()
    {
        QFETCH(bool, byMouse);
        const Player player;
        player.type("1593748");
        player.trigger("actionReview");
        player.press(Qt::Key_Left);
        player.trigger("actionExplore");
        player.type("2");
        goBack(player, byMouse, "ReviewMode");
        QCOMPARE(player.status(), "Reviewing move 3 of 7");

        player.trigger("actionPractice");
        player.click("goOnButton");
        player.click("goOnButton");
        player.click("goOnButton");
        const QString task = player.board();
        player.trigger("actionExplore");
        goBack(player, byMouse, "TaskMode");
        QCOMPARE(player.board(), task);
        player.trigger("actionBack");
        QCOMPARE(player.status(), "Player X wins!");
    }

    void coveredComputerWaits()
    {
        const Player player;
        player.trigger("actionExplore");
        player.click("playOnButton");
        const GameModel *retry = player.boardView()->model();
        QTest::keyClicks(player.window->focusWidget(), "1");
        player.find<QAction>("actionPastGames")->trigger();
        QTest::qWait(20);
        QCOMPARE(retry->moves(), Cells{1});
        player.press(Qt::Key_Escape);
        QTRY_COMPARE(player.board(), "X../.O./...");
    }

    void undoBringsBackWhatWasLeftOrReplaced_data() { Player::addDevices(); }
    void undoBringsBackWhatWasLeftOrReplaced()
    {
        QFETCH(bool, byMouse);
        const Player player;
        QGuiApplication::clipboard()->setText("2 3");
        player.trigger("actionExplore");
        player.type("519");
        player.press(Qt::Key_Escape);
        for (const char *way : {"actionExplore", "actionPaste"}) {
            player.trigger(way);
            const QString fresh = player.board();
            QCOMPARE(player.coach(), "Undo brings back what you explored last.");
            undo(player, byMouse);
            QCOMPARE(player.board(), "O../.X./..X");
            player.pressShortcutOf("actionRedo");
            QCOMPARE(player.board(), fresh);
            undo(player, byMouse);
        }
        undo(player, byMouse);
        QCOMPARE(player.board(), "O../.X./...");

        player.use("setUpButton", byMouse);
        player.type("78");
        player.press(Qt::Key_Escape);
        player.use("setUpButton", byMouse);
        undo(player, byMouse);
        QCOMPARE(player.board(), "O../.X./XX.");
        player.trigger("actionPaste");
        undo(player, byMouse);
        QCOMPARE(player.board(), "O../.X./XX.");
        QCOMPARE(player.label("taskLabel"), "Setting up");
    }

    void redoWorksWhereverUndoDoesUntilANewMove_data()
    {
        QTest::addColumn<QStringList>("way");
        QTest::newRow("two people") << QStringList();
        QTest::newRow("computer") << QStringList{"actionOpponent_beginner"};
        QTest::newRow("explore") << QStringList{"actionExplore"};
        QTest::newRow("retry") << QStringList{"actionExplore", "playOnButton"};
        QTest::newRow("set-up") << QStringList{"actionExplore", "setUpButton"};
    }

    void redoWorksWhereverUndoDoesUntilANewMove()
    {
        QFETCH(const QStringList, way);
        Player player;
        for (const QString &step : way)
            if (step.startsWith("action"))
                player.trigger(step);
            else
                player.click(step);
        const auto move = [&player] {
            player.play(player.boardView()->model()->board().emptyCells().back(), false);
            player.awaitComputer();
            return player.board();
        };
        const QStringList boards{move(), move()};
        player.pressShortcutOf("actionUndo");
        player.pressShortcutOf("actionUndo");
        for (const QString &board : boards) {
            player.heard();
            player.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
            QCOMPARE(player.board(), board);
            QVERIFY(player.heard().join(' ').contains("Top row: "));
        }
        QVERIFY(!player.find<QAction>("actionRedo")->isEnabled());
        player.pressShortcutOf("actionUndo");
        move();
        QVERIFY(!player.find<QAction>("actionRedo")->isEnabled());
    }

    void redoParksAgainAGameThatUndoBroughtBack()
    {
        const Player player;
        player.type("51");
        player.trigger("actionOpponent_easy");
        for (const char *action : {"actionUndo", "actionUndo", "actionRedo", "actionRedo"})
            player.pressShortcutOf(action);
        QCOMPARE(player.status(), "Your turn (X)");
        player.pressShortcutOf("actionUndo");
        QCOMPARE(player.board(), "O../.X./...");
    }

    void doubleClickNeverPressesTwoThings()
    {
        const Player player;
        player.type("14253");
        player.doubleClick("playAgainButton");
        QCOMPARE(player.coach(), "");

        player.doubleClick("practiceButton");
        QCOMPARE(player.status(), "Lessons");
        player.doubleClick("lesson_centre"); // a cell comes in its place
        QCOMPARE(player.status(), "Centre");
        player.doubleClick("goOnButton");
        player.answer(true);
        player.doubleClick("backButton");
        QCOMPARE(player.status(), "Lessons");
    }

    void quickMovesOnNeighbouringCellsBothCount()
    {
        const Player player;
        player.click("cell1");
        QMouseEvent second(QEvent::MouseButtonDblClick, {1, 9}, {1, 9}, Qt::LeftButton,
                           Qt::LeftButton, {});
        QCoreApplication::sendEvent(player.cell(2), &second);
        QTest::mouseRelease(player.cell(2), Qt::LeftButton);
        QCOMPARE(player.board(), "XO./.../...");
    }

    void scoreStaysWithThoseWhoEarnedIt_data() { Player::addDevices(); }
    void scoreStaysWithThoseWhoEarnedIt()
    {
        QFETCH(bool, byMouse);
        Player player;
        player.setNames({"Mina", "Junho"});
        player.playGames({"14253", "14253", "14253", "142596"});
        name(player, "oBadge", "Dad", byMouse);
        QCOMPARE(player.score(), "Mina wins 0 · Dad wins 0");
        QCOMPARE(player.status(), "Junho wins!");
        QVERIFY(!player.find<QWidget>("oBadge")->property("lit").toBool());
        player.playGames({"14253"});

        player.reopen();
        name(player, "xBadge", " JUNHO ", byMouse);
        QCOMPARE(player.score(), "Junho wins 0 · Dad wins 0");
        name(player, "oBadge", "Mina", byMouse);
        QCOMPARE(player.score(), "Junho wins 1 · Mina wins 3");
        player.match->resetScore();
        player.setNames({"Dad", "Mina"});
        QCOMPARE(player.score(), "Dad wins 0 · Mina wins 1");
    }

    void othersNameExchangesTheSeats_data() { Player::addDevices(); }
    void othersNameExchangesTheSeats()
    {
        QFETCH(bool, byMouse);
        Player player;
        player.setNames({"Mina", "Junho"});
        player.playGames({"14253", ""});
        player.match->choose(Opponent::Beginner, PlayAs::X);
        for (; !player.match->game().board().isOver(); player.awaitComputer())
            player.answer(true);
        name(player, "xBadge", "Junho", byMouse);
        QVERIFY(player.message().endsWith("Seats exchanged: Junho is now on the left."));
        QVERIFY(player.heard().constLast().contains("Seats exchanged"));
        QCOMPARE(player.score(), "Junho wins 0 · Computer wins 0");
        player.match->choose(Opponent::Human, PlayAs::X);
        QCOMPARE(player.score(), "Junho wins 0 · Mina wins 1");
    }

    void exchangeInTheMiddleOfAGameLeavesEachTheirMarks()
    {
        Player player;
        player.setNames({"Mina", "Junho"});
        player.type("1425");
        player.model->seats.seatByName(Seat::Left, "Junho");
        player.reopen();
        player.type("3");
        QCOMPARE(player.status(), "Mina wins!");
        QCOMPARE(player.label("scoreLabel"), "Junho wins 0 · Mina wins 1\nDraws 0");
    }

    void sameTwoCanReplayAGameUnscored()
    {
        const Player player;
        player.setNames({"Mina", "Junho"});
        player.type("1593748");
        player.trigger("actionReview");
        player.click("retryButton");
        QCOMPARE(player.status(), "Junho's turn (O)");
        player.click("togetherButton");
        player.type("4");
        QCOMPARE(player.status(), "Mina's turn (X)");
        player.type("26");
        QCOMPARE(player.status(), "Junho wins!");
        QCOMPARE(player.match->score(), (Score{1, 0, 0}));
    }

    void deletedGameStaysDeletedUntilUndo_data() { Player::addDevices(); }
    void deletedGameStaysDeletedUntilUndo()
    {
        QFETCH(bool, byMouse);
        const Player player;
        player.playGames({"14253", "142596", "123546879"});
        player.storage->flush();
        const Player other(&player);
        player.activate();
        const QList<PastGame> games = player.model->pastGames.newestFirst();
        player.trigger("actionPastGames");
        player.press(Qt::Key_Down);
        if (byMouse)
            player.click("deleteButton");
        else
            player.press(Qt::Key_Delete);
        player.storage->flush();
        other.match->game().play(5);
        other.storage->flush();
        QCOMPARE(other.model->pastGames.newestFirst(), (QList{games[0], games[2]}));
        QCOMPARE(player.match->score(), (Score{1, 1, 1}));

        player.press(Qt::Key_Escape);
        player.trigger("actionPastGames");
        undo(player, byMouse);
        player.storage->flush();
        other.storage->flush();
        QCOMPARE(other.model->pastGames.newestFirst(), games);
        QCOMPARE(player.find<QListWidget>("gameList")->currentRow(), 1);
    }

    void fullScreenRemembersThatTheWindowWasMaximised()
    {
        Player player;
        player.window->showMaximized();
        player.activate();
        player.press(Qt::Key_F11);
        player.reopen();
        QVERIFY(player.window->isFullScreen());
        player.press(Qt::Key_F11);
        QCOMPARE(player.window->windowState() & ~Qt::WindowActive, Qt::WindowMaximized);
    }
};

ADD_SUITE(TestFamily)
#include "tst_family.moc"
