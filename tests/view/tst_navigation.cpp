#include "support/boards.h"
#include "support/player.h"
#include "support/suite.h"
#include "view/board/boardview.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QListView>
#include <QScrollBar>

// Back, Undo and Redo lose nothing, in any screen.
class TestNavigation : public QObject
{
    Q_OBJECT

    static void goBack(const Player &player, bool byMouse, const QString &screen)
    {
        if (byMouse)
            player.click("backButton");
        else
            player.press(Qt::Key_Escape);
        QCOMPARE(player.screen(), screen);
    }

    static void undo(const Player &player, bool byMouse)
    {
        if (byMouse)
            player.click("undoButton");
        else
            player.pressShortcutOf("actionUndo");
    }

private slots:
    void backReturnsToTheListAsItWas_data() { Player::addDevices(); }
    void backReturnsToTheListAsItWas()
    {
        QFETCH(bool, byMouse);
        const Player player;
        player.playGames(QStringList(20, "14253"));
        player.trigger("actionPastGames");
        const auto *list = player.find<QListView>("gameList");
        for (int row = 0; row < 12; ++row)
            player.press(Qt::Key_Down);
        const int scrolled = list->verticalScrollBar()->value();
        QVERIFY(scrolled > 0);
        player.press(Qt::Key_Return);
        goBack(player, byMouse, "PastGamesScreen");
        QCOMPARE(player.focus(), "gameList");
        QCOMPARE(list->currentIndex().row(), 12);
        QCOMPARE(list->verticalScrollBar()->value(), scrolled);
        goBack(player, byMouse, "PlayScreen");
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
        goBack(player, byMouse, "ReviewScreen");
        QCOMPARE(player.status(), "Reviewing move 3 of 7");

        player.trigger("actionPractice");
        player.click("goOnButton");
        player.click("goOnButton");
        player.click("goOnButton");
        const QString task = player.board();
        player.trigger("actionExplore");
        goBack(player, byMouse, "LessonScreen");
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
};

ADD_SUITE(TestNavigation)
#include "tst_navigation.moc"
