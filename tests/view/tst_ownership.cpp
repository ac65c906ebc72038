#include "support/boards.h"
#include "support/finaltestgames.h"
#include "support/playerspage.h"
#include "support/suite.h"
#include "view/widgets/playercard.h"

// A lesson, a test and a game belong to whoever began them.
class TestOwnership : public QObject
{
    Q_OBJECT

    static void choose(const Player &player, const QString &name)
    {
        player.trigger("actionPlayers");
        player.pick(name);
    }

    static void seatFirstOf(const Player &player, const QStringList &names)
    {
        player.model->roster.addPlayers(names);
        choose(player, names.constFirst());
    }

private slots:
    void lessonClosesAndWaitsForItsLearner()
    {
        const Player player;
        seatFirstOf(player, {"Mina", "Junho"});
        player.startLesson("lesson_win");
        player.answer(true);
        player.click("goOnButton");
        const QString task = player.board();
        QCOMPARE(player.status(), "Win: 2 to go");

        choose(player, "Junho");
        QCOMPARE(player.label("titleLabel"), "Junho's lessons");
        player.startLesson("lesson_win");
        QCOMPARE(player.status(), "Win: 3 to go");

        choose(player, "Mina");
        player.startLesson("lesson_win");
        QCOMPARE(player.status(), "Win: 2 to go");
        QCOMPARE(player.board(), task);
    }

    void newcomerIsLedToTheirOwnFirstLesson()
    {
        const Player player;
        seatFirstOf(player, {"Mia", "Leo"});
        giveProgress(*player.model, progressOfAMedallist(), {Lesson::FinalTest});
        player.trigger("actionPractice");
        QVERIFY(player.isVisible("lesson_fork"));
        choose(player, "Leo");
        player.click("goOnButton");
        QCOMPARE(player.status(), "Win");
    }

    void gameThatTheComputerIsAboutToWinStaysItsPlayers()
    {
        Player player;
        player.delayMs = 60'000;
        player.reopen();
        seatFirstOf(player, {"Mina", "Junho"});
        player.match->choose(Opponent::Perfect, PlayAs::X);
        player.match->game().resume(cellsOf("214365"), Mark::O);
        player.type("8");
        const QString about = player.board();
        choose(player, "Junho");
        QCOMPARE(player.board(), ".../.../...");
        QVERIFY(!player.find<QAction>("actionUndo")->isEnabled());

        player.reopen();
        choose(player, "Mina");
        player.pressShortcutOf("actionUndo");
        QCOMPARE(player.board(), about);
        QCOMPARE(player.storage->data().games.size(), 0);
    }

    void testOfSomeoneWhoIsRemovedElsewhereCloses()
    {
        const Player player;
        seatFirstOf(player, {"Mina"});
        playTestGames(player, 5);
        const Player other(&player);
        other.trigger("actionPlayers");
        other.click("editButton");
        other.click("removeButton");
        other.answerQuestion(true);
        player.activate();
        QCOMPARE(player.screen(), "PlayScreen");
        QCOMPARE(player.message(), "The player has changed, so the lesson has closed.");
        QCOMPARE(playTestGames(player, 20), 6);
    }

    void startOverClosesTheOpenLesson()
    {
        const Player player;
        seatFirstOf(player, {"Mina"});
        player.startLesson("lesson_win");
        player.answer(true);
        player.click("goOnButton");
        editPlayers(player);
        player.click("startOverButton");
        player.answerQuestion(true);
        player.click("backButton");
        QCOMPARE(player.label("titleLabel"), "Mina's lessons");
        player.startLesson("lesson_win");
        player.answer(true);
        QCOMPARE(player.label("resultLabel"), "Good move!");
        QCOMPARE(player.model->course.tasksLeft(Lesson::Win), 2);
    }

    void startOverClosesTheOpenTest()
    {
        const Player player;
        playTestGames(player, 5);
        player.trigger("actionPractice");
        player.trigger("actionStartOver");
        player.answerQuestion(true);
        player.click("lesson_win");
        player.click("backButton");
        player.click("backButton");
        QCOMPARE(player.screen(), "PlayScreen");
        QCOMPARE(playTestGames(player, 20), 6);
    }

    void startOverInAnotherWindowClosesTheTestHere()
    {
        const Player player;
        seatFirstOf(player, {"Mina"});
        playTestGames(player, 5);
        confirmFor(Player(&player), "Mina", "startOverButton");
        player.activate();
        QCOMPARE(player.message(), "You have started over, so the lesson has closed.");
        QCOMPARE(playTestGames(player, 20), 6);
    }

    void hintInHowItWorksCountsAsHelp()
    {
        const Player player;
        player.startLesson("lesson_win");
        player.trigger("actionHowItWorks");
        player.trigger("actionHint");
        player.click("backButton");
        player.answer(true);
        QVERIFY(player.coach().contains("You can try this one again later."));
        QCOMPARE(player.model->course.tasksLeft(Lesson::Win), 3);
    }

    void earlierGuestsMedalGoesOnlyToWhoeverClaimsIt_data()
    {
        QTest::addColumn<bool>("isOtherWindow");
        QTest::addColumn<bool>("isTheirs");
        QTest::newRow("the next child") << false << false;
        QTest::newRow("the same child") << false << true;
        QTest::newRow("a child in a second window") << true << false;
    }

    void earlierGuestsMedalGoesOnlyToWhoeverClaimsIt()
    {
        QFETCH(bool, isOtherWindow);
        QFETCH(bool, isTheirs);
        Player first;
        playTestGames(first, 20);
        if (!isOtherWindow)
            first.quit();
        const Player next(&first);
        next.seat("actionNameX", "Leo");
        QVERIFY(next.question().contains("Was that you, Leo?"));
        QVERIFY(next.question().endsWith("Has the medal."));
        next.answerQuestion(isTheirs);
        QCOMPARE(showsMedal(next), isTheirs);
        next.seat("actionNameX", "");
        QVERIFY(!showsMedal(next));
    }

    void lookAtAGuestsTestDoesNotTakeIt()
    {
        Player player;
        playTestGames(player, 1);
        player.reopen();
        player.trigger("actionFinalTest");
        player.trigger("actionBack");
        player.seat("actionNameX", "Leo");
        player.answerQuestion(false);
        QCOMPARE(playTestGames(player, 20), 6);
    }

    void guestsGameWaitsWhileSomeoneElsePlays()
    {
        const Player player;
        player.model->roster.addPlayers({"Mina"});
        player.type("51");
        choose(player, "Mina");
        player.playGames({"14253", ""});
        player.seat("actionNameX", "");
        player.pressShortcutOf("actionUndo");
        QCOMPARE(player.board(), "O../.X./...");
    }

    void guestWhoGivesANameInTheMiddleKeepsTheirWorkUnasked()
    {
        const Player player;
        playTestGames(player, 5);
        player.trigger("actionBack");
        player.type("15");
        player.seat("actionNameX", "Mina");
        QCOMPARE(player.question(), "");
        QCOMPARE(player.board(), "X../.O./...");
        QCOMPARE(playTestGames(player, 20), 1);
    }

    void scoreStaysWithThoseWhoEarnedIt_data() { Player::addDevices(); }
    void scoreStaysWithThoseWhoEarnedIt()
    {
        QFETCH(bool, byMouse);
        Player player;
        player.setNames({"Mina", "Junho"});
        player.playGames({"14253", "14253", "14253", "142596"});
        player.use("oBadge", byMouse);
        player.enterName("Dad");
        QCOMPARE(player.score(), "Mina wins 0 · Dad wins 0");
        QCOMPARE(player.status(), "Junho wins!");
        QVERIFY(!player.find<PlayerCard>("oBadge")->isHighlighted());
        player.playGames({"14253"});

        player.reopen();
        player.use("xBadge", byMouse);
        player.enterName(" JUNHO ");
        QCOMPARE(player.score(), "Junho wins 0 · Dad wins 0");
        player.use("oBadge", byMouse);
        player.enterName("Mina");
        QCOMPARE(player.score(), "Junho wins 1 · Mina wins 3");
        player.match->prepareScoreReset().apply();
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
        player.use("xBadge", byMouse);
        player.enterName("Junho");
        QVERIFY(player.message().endsWith("You swapped seats: Junho is now on the left."));
        QVERIFY(player.heard().constLast().contains("You swapped seats"));
        QCOMPARE(player.score(), "Junho wins 0 · Chick wins 0");
        player.match->choose(Opponent::Human, PlayAs::X);
        QCOMPARE(player.score(), "Junho wins 0 · Mina wins 1");
    }

    void exchangeInTheMiddleOfAGameLeavesEachTheirMarks()
    {
        Player player;
        player.setNames({"Mina", "Junho"});
        player.type("1425");
        player.model->seats.selectPlayerByName(Seat::Left, "Junho");
        player.reopen();
        player.type("3");
        QCOMPARE(player.status(), "Mina wins!");
        QCOMPARE(player.label("scoreLabel"), "Junho wins 0 · Mina wins 1\nDraws 0");
    }
};

ADD_SUITE(TestOwnership)
#include "tst_ownership.moc"
