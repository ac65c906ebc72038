#include "support/player.h"
#include "support/suite.h"
#include "view/board/boardview.h"
#include "view/widgets/screenreader.h"

#include <QAccessible>

#include <QLibraryInfo>
#include <QVersionNumber>

class TestNarrator : public QObject
{
    Q_OBJECT

private slots:
    void cellsTellTheirNumberPlaceAndMark()
    {
        Player player;
        player.type("1");
        const auto name = [&player](Cell cell) {
            const QAccessibleInterface *button =
                QAccessible::queryAccessibleInterface(player.cell(cell));
            return button->role() == QAccessible::Button ? button->text(QAccessible::Name) : "";
        };
        QCOMPARE(name(1), "1, top left, X");
        QCOMPARE(name(6), "6, middle right, empty");
        player.trigger("actionKeypad");
        QCOMPARE(name(1), "7, top left, X");
    }

    void eachAnnouncementIsANewNotificationWithALabel()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only Linux announces through notifications");
#endif
        Player player;
        std::set<QAccessible::Id> seen;
        for (int press = 0; press < 12; ++press) {
            player.type("5");
            const QStringList heard = player.heard();
            QAccessibleInterface *newest = QAccessible::queryAccessibleInterface(
                player.window->findChild<ScreenReader *>()->children().constLast());
            QCOMPARE(newest->role(), QAccessible::Notification);
            const QAccessibleInterface *label = newest->child(0);
            QVERIFY(!label->state().invisible);
            QCOMPARE(heard, QStringList{label->text(QAccessible::Name)});
            QVERIFY(seen.insert(QAccessible::uniqueId(newest)).second);
        }
    }

    void keyWithdrawsWhatMayNotHaveBeenRead()
    {
        Player player;
        player.type("1");
        QCOMPARE(player.heard().size(), 1);
        player.press(Qt::Key_Shift);
        QVERIFY(player.window->findChild<ScreenReader *>()->children().isEmpty());

        // With no pause between them, the first has not yet gone out.
        QTest::keyClick(player.cell(1), Qt::Key_Up);
        QTest::keyClick(player.cell(1), Qt::Key_Left);
        QCOMPARE(player.heard(), QStringList{"Left edge."});
    }

    void heldKeyWithdrawsNothing()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only Linux announces through notifications");
#endif
        Player player;
        player.hold(Qt::Key_1, "1");
        QCOMPARE(player.heard(), QStringList{"Player O's turn."});
        QCOMPARE(player.window->findChild<ScreenReader *>()->children().size(), 1);
    }

    void everyNoticeOfARenamedCellHasItsNewName()
    {
        if (QLibraryInfo::version() < QVersionNumber(6, 8))
            QSKIP("This Qt shows its notices only to a screen reader; see ./dev check current");
        Player player;
        static QSet<QString> names;
        const auto handler = QAccessible::installUpdateHandler([](QAccessibleEvent *event) {
            if (event->type() == QAccessible::NameChanged && event->object()
                && event->object()->objectName() == "cell1")
                names << event->accessibleInterface()->text(QAccessible::Name);
        });
        player.type("1");
        const QSet<QString> atAMove = std::exchange(names, {});
        player.press(Qt::Key_F2);
        player.trigger("actionExplore");
        player.type("1");
        names.clear();
        player.trigger("actionBack");
        QAccessible::installUpdateHandler(handler);
        QCOMPARE(atAMove, QSet<QString>{"1, top left, X"});
        QCOMPARE(names, QSet<QString>{"1, top left, empty"});
    }

    void startGivesTheOpponentThePositionAndTheTurn()
    {
        Player player;
        QVERIFY(player.greeting.startsWith(
            "Two players. The board is empty. Player X's turn. To play, type a cell's number"));
        player.playGames({"14253", "15"}); // whoever has finished a game knows the keys
        player.reopen();
        QCOMPARE(player.greeting,
                 "Two players. Top row: X, empty, empty. Middle row: empty, O, empty. Bottom row: "
                 "empty, empty, empty. Player X's turn.");
    }

    void ownMoveIsLeftToTheFocusAndTheScoreFollowsTheResult()
    {
        Player player;
        player.type("1");
        QCOMPARE(player.focus(), "cell1");
        QCOMPARE(player.heard(), QStringList{"Player O's turn."});
        player.type("425");
        player.heard();
        player.type("3");
        QCOMPARE(player.heard(), QStringList{"Player X wins! Three in a row: top row. Score: 1 for "
                                             "Player X, 0 for Player O, 0 drawn."});
        player.type("9");
        QCOMPARE(player.heard(), QStringList{"This game is over."});
        player.press(Qt::Key_F2);
        QCOMPARE(player.heard(), QStringList{"New game. Player X's turn."});
    }

    void moveUnderTheFocusIsSaidOnceByQtOrByUs()
    {
        Player player;
        player.press(Qt::Key_Return);
        QCOMPARE(player.heard(), QStringList{ScreenReader::announcesNameChanges()
                                                 ? "Player O's turn."
                                                 : "5, centre, X. Player O's turn."});
    }

    void speakTheBoardIsHeardAndSeen()
    {
        Player player;
        player.type("15");
        player.heard();
        player.press(Qt::Key_B, Qt::ControlModifier);
        const QString words =
            "Top row: X, empty, empty. Middle row: empty, O, empty. Bottom row: empty, empty, "
            "empty. Last move: O took 5, centre. Player X's turn. Score: 0 for Player X, 0 for "
            "Player O, 0 drawn.";
        QCOMPARE(player.heard(), QStringList{words});
        QCOMPARE(player.message(), words);
        player.type("2");
        QCOMPARE(player.message(), "");
    }

    void commandThatDoesNotApplySaysWhy_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("why");
        const auto row = [](const QString &moves, const QString &first, const QString &action,
                            const char *why) {
            QTest::newRow(why) << moves << first << action << why;
        };
        row("", "", "actionUndo", "There is nothing to undo.");
        row("14253", "", "actionUndo", "A finished game cannot be undone.");
        row("14253", "", "actionHint", "There is no move to ask about just now.");
        row("1", "", "actionReview", "Review opens once this game is finished.");
        row("", "", "actionRedo", "There is nothing to redo.");
        row("", "", "actionStepBack", "You are already at the game.");
        row("", "actionPractice", "actionCopy", "There is no board here to copy.");
        row("", "actionExplore", "actionExplore", "You are already exploring.");
    }

    void commandThatDoesNotApplySaysWhy()
    {
        QFETCH(QString, moves);
        QFETCH(QString, first);
        QFETCH(QString, action);
        QFETCH(QString, why);
        Player player;
        player.type(moves);
        if (!first.isEmpty())
            player.trigger(first);
        player.heard();
        player.pressShortcutOf(action);
        QCOMPARE(player.heard(), QStringList{why});
    }

    void arrowAtAnEdgeSaysSo()
    {
        Player player;
        for (const auto &[key, edge] : {std::pair(Qt::Key_Up, "Top edge."),
                                        {Qt::Key_Left, "Left edge."},
                                        {Qt::Key_Down, "Bottom edge."},
                                        {Qt::Key_Right, "Right edge."}}) {
            player.boardView()->keyboard().focusCell(5);
            player.press(key);
            QCOMPARE(player.heard(), QStringList());
            player.press(key);
            QCOMPARE(player.heard(), QStringList{edge});
        }
    }

    void lessonIsNamedAndASolvedTaskIsNoGameWon()
    {
        Player player;
        player.trigger("actionPractice");
        player.heard();
        player.click("goOnButton");
        QVERIFY(player.heard().join(' ').startsWith("Win. If you have two marks in one line"));
        player.type("2");
        player.heard();
        player.click("goOnButton");
        QVERIFY(
            player.heard().join(' ').startsWith("Win: 3 to go. Now try it on your own. You are "));
        player.answer(true);
        const QString verdict = player.heard().join(' ');
        QVERIFY2(verdict.contains("Good move!") && verdict.endsWith("Press Enter to continue.")
                     && !verdict.contains("win"),
                 qPrintable(verdict));
    }
};

ADD_SUITE(TestNarrator)
#include "tst_narrator.moc"
