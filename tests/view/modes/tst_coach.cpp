#include "core/choosing.h"
#include "support/clipping.h"
#include "support/player.h"
#include "support/referee.h"
#include "view/board/boardview.h"
#include "view/board/cellbutton.h"

class TestCoach : public QObject
{
    Q_OBJECT

    static QString coach(const Player &player) { return player.label("coachLabel"); }

    static Cell moveThatIs(bool isRight, const Player &player)
    {
        const Board board = player.boardView()->model()->board();
        return cellsWhere(board.emptyCells(),
                          [&](Cell cell) { return Referee::isBest(board, cell) == isRight; })
            .at(0);
    }

    // By keyboard, a button is reached with Tab.
    static void use(const Player &player, const QString &button, bool byMouse)
    {
        if (byMouse) {
            player.click(button);
            return;
        }
        for (int tabs = 0; tabs < 10 && player.focus() != button; ++tabs)
            player.press(Qt::Key_Tab);
        QCOMPARE(player.focus(), button);
        player.press(Qt::Key_Return);
    }

    static void play(const Player &player, Cell cell, bool byMouse)
    {
        if (byMouse)
            player.click(player.cell(cell));
        else
            player.type(QString::number(cell));
    }

    static void addDevices()
    {
        QTest::addColumn<bool>("byMouse");
        QTest::newRow("mouse") << true;
        QTest::newRow("keyboard") << false;
    }

private slots:
    void hintShowsAndSpeaksButDoesNotPlay_data() { addDevices(); }
    void hintShowsAndSpeaksButDoesNotPlay()
    {
        QFETCH(bool, byMouse);
        Player player;
        player.type("1259");
        QCOMPARE(coach(player), "");
        player.heard();
        if (byMouse)
            player.click("hintButton");
        else
            player.pressShortcutOf("actionHint");
        const QString hint = "Play 4. It makes a fork: it threatens both the middle row and the "
                             "left column, and O can block only one.";
        QCOMPARE(coach(player), hint);
        QVERIFY(player.find<QLabel>("coachLabel")->isVisible());
        QCOMPARE(player.heard(), QStringList{hint});
        QCOMPARE(player.focus(), "cell4");
        QCOMPARE(player.board(), "XO./.X./..O");
        QCOMPARE(player.boardView()->sketch().lines.size(), 2U);
    }

    void hintFollowsTheNumberingAndLanguageOnShow()
    {
        Player player;
        player.type("1425");
        player.trigger("actionHint");
        player.trigger("actionKeypad");
        QCOMPARE(coach(player), "Play 9. It completes the top row and wins.");
        player.trigger("actionLanguage_ko");
        QCOMPARE(coach(player), "9번에 두세요. 맨 윗줄을 완성해서 이기는 수예요.");
    }

    void nothingOutlivesItsPosition()
    {
        Player player;
        const QList<std::function<void()>> changes{
            [&] { player.type("9"); }, [&] { player.trigger("actionUndo"); },
            [&] { player.trigger("actionRestart"); }, [&] { player.choose("opponentBox", 1); }};
        player.type("15");
        for (const auto &change : changes) {
            player.trigger("actionHint");
            QVERIFY(!coach(player).isEmpty());
            change();
            QCOMPARE(coach(player), "");
            QVERIFY(player.boardView()->sketch().isEmpty());
        }
    }

    void outlookIsShownAndSpokenButNotInLessons()
    {
        Player player;
        player.trigger("actionOutlook");
        player.type("1425");
        QCOMPARE(player.cell(3)->accessibleName(), "3, top right, empty, leads to a win");
        QCOMPARE(player.cell(6)->accessibleName(), "6, middle right, empty, leads to a draw");
        QVERIFY(player.find<CellButton>("cell9")->look().outlook == Result::Loss);
        player.trigger("actionPractice");
        for (const Cell cell : allCells)
            QVERIFY(!player.cell(cell)->accessibleName().contains("leads"));
    }

    void reviewOpensOnTheFirstMistakeAndSteps_data() { addDevices(); }
    void reviewOpensOnTheFirstMistakeAndSteps()
    {
        QFETCH(bool, byMouse);
        Player player;
        player.type("159327");
        player.heard();
        use(player, "reviewButton", byMouse);
        QCOMPARE(player.board(), "X.O/.O./..X");
        const QString verdict =
            "O's move at 3 lets X make a fork at 7, threatening both the bottom row and the left "
            "column. O could have held the draw by playing 2.";
        QCOMPARE(coach(player), verdict);
        QCOMPARE(player.heard(), QStringList{"Reviewing move 4 of 6. " + verdict});
        QString marks;
        for (int move = 1; move <= 6; ++move)
            marks += player.find<QPushButton>(QString("move%1").arg(move))->text();
        QCOMPARE(marks, "XOXO?X?O");
        QCOMPARE(player.find<QPushButton>("move4")->accessibleName(), "Move 4, by O: a mistake");

        if (byMouse) {
            player.doubleClick("nextButton");
            player.click("previousButton");
        } else {
            for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Left, Qt::Key_End, Qt::Key_Right,
                                      Qt::Key_PageUp, Qt::Key_Left, Qt::Key_PageDown})
                player.press(key);
        }
        QCOMPARE(player.status(), "Reviewing move 5 of 6");
        player.heard();
        play(player, 8, byMouse);
        QCOMPARE(player.heard(), QStringList{"Reviewing move 5 of 6."});
        QCOMPARE(player.board(), "XXO/.O./..X");
        use(player, "backButton", byMouse);
        QCOMPARE(player.status(), "Player O wins!");
        QCOMPARE(coach(player), "");
    }

    void gameWithNoMistakeIsFlawless()
    {
        Player player;
        player.type("513746289");
        player.pressShortcutOf("actionReview");
        QVERIFY(coach(player).startsWith("A flawless game"));
    }

    void slowerWinIsNotedButIsNoMistake()
    {
        Player player;
        player.type("1253469");
        player.trigger("actionReview");
        player.click("move5");
        QCOMPARE(player.find<QPushButton>("move5")->text(), "X*");
        QCOMPARE(coach(player), "X's move at 4 can still win, but 9 would have completed the "
                                "falling diagonal on the spot.");
    }

    void tryingAgainLeavesTheGameAndScoreAlone_data() { addDevices(); }
    void tryingAgainLeavesTheGameAndScoreAlone()
    {
        QFETCH(bool, byMouse);
        Player player;
        player.type("1593748");
        const SaveData saved = player.match->storage().data();
        player.trigger("actionReview");
        use(player, "retryButton", byMouse);
        QCOMPARE(player.board(), "X../.O./..X");
        QCOMPARE(player.status(), "Your turn (O)");
        while (!player.boardView()->model()->board().isOver()) {
            play(player, moveThatIs(true, player), byMouse);
            player.awaitComputer();
        }
        QCOMPARE(player.status(), "It's a draw!");
        use(player, "tryAgainButton", byMouse);
        QCOMPARE(player.board(), "X../.O./..X");

        player.press(Qt::Key_Escape);
        QCOMPARE(player.board(), "X.O/OO./XXX");
        QVERIFY(player.match->storage().data() == saved);
    }

    void wholeLessonCanBeDone_data() { addDevices(); }
    void wholeLessonCanBeDone()
    {
        QFETCH(bool, byMouse);
        Player player;
        player.type("5");
        use(player, "practiceButton", byMouse);
        player.choose("lessonBox", 2);
        const QString opening = player.heard().constLast();
        QVERIFY(opening.contains("Task 1 of 5. You are") && opening.contains("Make a fork")
                && opening.contains("top row: "));

        play(player, moveThatIs(false, player), byMouse);
        QCOMPARE(player.status(), "Not quite");
        QVERIFY(player.heard().constLast().endsWith("Not quite. " + coach(player)));
        use(player, "tryAgainButton", byMouse);
        use(player, "showMeButton", byMouse);
        QVERIFY(coach(player).contains("It makes a fork"));
        use(player, "skipButton", byMouse);
        for (int task = 2; task <= 6; ++task) {
            QCOMPARE(player.label("taskLabel"),
                     task <= 5 ? QString("Task %1 of 5").arg(task) : "Second chance");
            for (int move = 0; move < 2; ++move) {
                play(player, moveThatIs(true, player), byMouse);
                player.awaitComputer();
            }
            QCOMPARE(player.status(), "Solved");
            QVERIFY(player.heard().constLast().contains("Good move! It completes"));
            use(player, "nextTaskButton", byMouse);
        }
        QCOMPARE(player.status(), "Round over");
        QVERIFY(coach(player).contains("4 of 5"));
        use(player, "nextLessonButton", byMouse);
        QVERIFY(coach(player).contains("Don't let"));
        use(player, "backButton", byMouse);
        QCOMPARE(player.board(), ".../.X./...");
        QCOMPARE(player.match->score(), Score());

        player.reopen();
        player.trigger("actionPractice");
        QCOMPARE(player.find<QComboBox>("lessonBox")->itemText(2), "Make a fork: 5 of 51 solved");
    }

    void liveComputerWaitsDuringALesson()
    {
        Player player;
        player.match->choose(Opponent::Perfect, Side::X);
        player.match->game().play(1);
        player.trigger("actionPractice");
        QTest::qWait(20);
        QCOMPARE(player.match->game().moves(), Cells{1});
        player.press(Qt::Key_Escape);
        QTRY_COMPARE(player.board(), "X../.O./...");
    }

    void boardStaysPutAndNothingIsClippedInAnyActivity()
    {
        for (const char *language : {"en", "ko"}) {
            Player player(language);
            player.window->resize(360, 540);
            player.type("1");
            const auto place = [&player] {
                return QRect(player.cell(1)->mapTo(player.window.get(), QPoint()),
                             player.cell(1)->size());
            };
            const QRect first = place();
            const auto check = [&] {
                QCoreApplication::processEvents();
                QCOMPARE(clippedWidgets(*player.window), QStringList());
                QCOMPARE(place(), first);
            };
            player.type("24365897");
            for (const char *button :
                 {"reviewButton", "move9", "move2", "retryButton", "hintButton", "backButton",
                  "playAgainButton", "practiceButton", "showMeButton"}) {
                player.click(button);
                check();
            }
            player.click(player.cell(moveThatIs(false, player)));
            check();
            for (int task = 0; task < 6; ++task)
                player.click("skipButton");
            check();
        }
    }
};

QTEST_MAIN(TestCoach)
#include "tst_coach.moc"
