#include "support/player.h"
#include "support/suite.h"
#include "view/board/boardview.h"

#include <QWheelEvent>
#include <QWindow>

class TestReviewScreen : public QObject
{
    Q_OBJECT

private slots:
    void scoreStaysWhoeverSitsOutAGameAgainstTheComputer()
    {
        const Player player;
        player.setNames({"Mina", "Junho"});
        player.trigger("actionOpponent_easy");
        while (!player.match->game().board().isOver()) {
            player.answer(true);
            player.awaitComputer();
        }
        player.click("reviewButton");
        QVERIFY(player.isVisible("scoreLabel"));
    }

    void loserIsShownWhereTheGameWasLostAndTriesAgain()
    {
        const Player player;
        player.setNames({"Mina", "Junho"});
        player.type("24856793");
        player.trigger("actionReview");
        QVERIFY(player.coachInFull().startsWith("Mina played 8"));
        player.click("move7");
        QCOMPARE(player.coachInFull(),
                 "Mina played 9, but Junho had two ways to win, the left column "
                 "and the uphill line, so no block could help.");
        QCOMPARE(player.boardView()->options().overlay.lines.size(), 2U);
        QVERIFY(!player.boardView()->options().overlay.goodCell);
        player.click("move3");
        player.click("retryButton");
        QCOMPARE(player.status(), "Mina's turn (X)");

        player.pressShortcutOf("actionReview");
        QVERIFY(player.message().endsWith("Review opens once this game is finished."));
        for (; !player.boardView()->model()->board().isOver(); player.awaitComputer())
            player.answer(true);
        const QString lastBoard = player.board();
        player.pressShortcutOf("actionReview");
        player.press(Qt::Key_End);
        QVERIFY(player.status().startsWith("Reviewing"));
        QCOMPARE(player.board(), lastBoard);
    }

    void reviewOpensOnTheLosingMistakeAndSteps_data() { Player::addDevices(); }
    void reviewOpensOnTheLosingMistakeAndSteps()
    {
        QFETCH(bool, byMouse);
        Player player;
        player.type("159327");
        player.heard();
        player.use("reviewButton", byMouse);
        QCOMPARE(player.board(), "XXO/.O./..X");
        const QString verdict = "X played 2, but O had two in one line; block at 7.";
        QCOMPARE(player.coachInFull(), verdict);
        QCOMPARE(player.heard(), QStringList{"Reviewing move 5 of 6. " + verdict});
        player.click("move4");
        QCOMPARE(player.coachInFull(), "O played 3, which lets X make a fork at 7.");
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
        player.play(8, byMouse);
        QCOMPARE(player.heard(), QStringList{"Reviewing move 5 of 6."});
        QCOMPARE(player.board(), "XXO/.O./..X");
        player.use("backButton", byMouse);
        QCOMPARE(player.status(), "Player O wins!");
        QCOMPARE(player.coachInFull(), "");
    }

    void lineOfPlayIsSteppedThroughOnRequest_data() { Player::addDevices(); }
    void lineOfPlayIsSteppedThroughOnRequest()
    {
        QFETCH(bool, byMouse);
        const Player player;
        player.type("124365897");
        player.trigger("actionReview");
        player.click("move2");
        const BoardOverlay &overlay = player.boardView()->options().overlay;
        QCOMPARE(player.coach(), "Oops, a trap!\nThe dotted move was better.");
        player.use("wrongButton", byMouse);
        QCOMPARE(player.coach(),
                 "O played 2, which gives X a sure win. O could have got a draw by playing 5.");
        QVERIFY(overlay.lines.empty() && overlay.goodCell == 5 && overlay.badCell == 2);
        size_t steps = 0;
        for (const char *sentence :
             {"X can play 5, to make two in the downhill line.",
              "O must block the downhill line at 9.",
              "X can play 4, with two ways to win: the middle row and the left column.",
              "O can block only one line, like at 6.",
              "X can fill the left column at 7, and win."}) {
            player.use("wrongButton", byMouse);
            QCOMPARE(player.coachInFull(), sentence);
            QCOMPARE(overlay.previews.size(), ++steps);
            QCOMPARE(player.status(), "Reviewing move 2 of 9");
        }
        player.use("wrongButton", byMouse);
        QVERIFY(player.coachInFull().startsWith("O could have got a draw by playing 5. It is"));
        QVERIFY(overlay.previews.size() == 1 && overlay.goodCell == 5
                && overlay.erasedCells == Cells{2});
    }

    void againstTheComputerItSpeaksToYouAndKeepsYourSide()
    {
        const Player player;
        player.match->choose(Opponent::Easy, PlayAs::X);
        player.match->game().resume({1, 5, 9, 3, 2, 7}, Mark::O);
        player.trigger("actionReview");
        QCOMPARE(player.coachInFull(), "You played 2, but Frog had two in one line; block at 7.");
        player.click("move4");
        QVERIFY(player.coachInFull().startsWith("Frog played 3, which lets you"));
        player.click("retryButton");
        QCOMPARE(player.status(), "Your turn (X)");
    }

    void ignoredTwoInARowComesFirstEvenInALostGame_data() { Player::addDevices(); }
    void ignoredTwoInARowComesFirstEvenInALostGame()
    {
        QFETCH(bool, byMouse);
        const Player player;
        player.type("14253");
        player.trigger("actionReview");
        player.click("move4");
        QCOMPARE(player.coachInFull(),
                 "O played 5, but X had two in one line; block at 3. The game was already lost.");
        QCOMPARE(player.find<QPushButton>("move4")->text(), "O?");
        const BoardOverlay &overlay = player.boardView()->options().overlay;
        QVERIFY(overlay.lines.size() == 1 && overlay.goodCell == 3 && overlay.badCell == 5);

        player.use("retryButton", byMouse);
        QCOMPARE(player.message(),
                 "It is too late here.\nThey can always win now.\nMove 2 was the last chance.");
        player.use("earlierButton", byMouse);
        QCOMPARE(player.board(), "X../.../...");
        QCOMPARE(player.message(), "Try another move!\nThis is just for fun.");
    }

    void forkIsDrawnAndNamed()
    {
        const Player player;
        player.type("1593748");
        player.trigger("actionReview");
        player.click("move5");
        QCOMPARE(player.coachInFull(),
                 "X played 7 and made a fork, with two ways to win: the bottom row "
                 "and the left column.");
        QCOMPARE(player.boardView()->options().overlay.lines.size(), 2U);
    }

    void gameWithNoMistakeIsFlawless()
    {
        Player player;
        player.type("513746289");
        player.pressShortcutOf("actionReview");
        QCOMPARE(player.coach(), "Well played!\nNobody made a mistake in this game.");
    }

    void slowerWinIsNotedButIsNoMistake()
    {
        Player player;
        player.type("1253469");
        player.trigger("actionReview");
        player.click("move5");
        QCOMPARE(player.find<QPushButton>("move5")->text(), "X*");
        QCOMPARE(player.coachInFull(), "X played 4, but had two in one line; win at 9.");
        for (int press = 0; press < 3; ++press)
            player.click("wrongButton");
        QCOMPARE(player.coachInFull(),
                 "X could have won by playing 9. It fills the downhill line and wins.");
    }

    void tryingAgainLeavesTheGameAndScoreAlone_data() { Player::addDevices(); }
    void tryingAgainLeavesTheGameAndScoreAlone()
    {
        QFETCH(bool, byMouse);
        Player player;
        player.type("1593748");
        const SaveData saved = player.storage->data();
        player.trigger("actionReview");
        player.use("retryButton", byMouse);
        QCOMPARE(player.board(), "X../.O./..X");
        QCOMPARE(player.status(), "Your turn (O)");
        while (!player.boardView()->model()->board().isOver()) {
            player.answer(true, byMouse);
            player.awaitComputer();
        }
        QCOMPARE(player.status(), "It's a draw!");
        player.use("tryAgainButton", byMouse);
        QCOMPARE(player.board(), "X../.O./..X");

        player.trigger("actionBack");
        QCOMPARE(player.board(), "X.O/OO./XXX");
        QVERIFY(player.storage->data() == saved);
    }

    void arrowsAndWheelStepWhereverTheFocusIs()
    {
        const Player player;
        player.type("1593748");
        player.trigger("actionReview");
        for (const char *control : {"cell5", "backButton"}) {
            player.find<QWidget>(control)->setFocus();
            player.press(Qt::Key_Right);
            QCOMPARE(player.status(), "Reviewing move 5 of 7");
            player.press(Qt::Key_Left);
            QCOMPARE(player.status(), "Reviewing move 4 of 7");
            QCOMPARE(player.focus(), control);
        }
        player.cell(5)->setFocus();
        player.press(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(player.focus(), "cell4");

        const QPoint place = player.centreOf(player.cell(5));
        for (const int turn : {-120, -120, 40, 40, 40}) {
            QWheelEvent wheel(place, player.window->mapToGlobal(place), {}, {0, turn}, {}, {},
                              Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(player.window.get(), &wheel);
        }
        QCOMPARE(player.status(), "Reviewing move 5 of 7");
    }

    void undoStopsAtTheStartOfARetry()
    {
        const Player player;
        player.type("1593748");
        player.trigger("actionReview");
        player.click("retryButton");
        player.pressShortcutOf("actionUndo");
        QCOMPARE(player.board(), "X../.O./..X");
        player.type("2");
        player.awaitComputer();
        player.doubleClick("undoButton");
        QCOMPARE(player.board(), "X../.O./..X");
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
};

ADD_SUITE(TestReviewScreen)
#include "tst_reviewscreen.moc"
