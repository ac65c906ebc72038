#include "support/boards.h"
#include "support/player.h"
#include "support/suite.h"
#include "view/board/boardview.h"
#include "view/screens/play/opponentbutton.h"
#include "view/widgets/confetti.h"

#include <QSignalSpy>

class TestStars : public QObject
{
    Q_OBJECT

    // As the row shows them.
    static QString stars(const Player &player)
    {
        QStringList levels;
        for (const auto &[level, word] : opponentKeys) {
            if (player.find<OpponentButton>("opponentButton_" + word.toString())->hasStar())
                levels << word.toString();
        }
        return levels.join(' ');
    }

    static void playAGame(const Player &player, bool isPlayedWell)
    {
        player.press(Qt::Key_F2);
        for (player.awaitComputer(); !player.match->game().board().isOver(); player.awaitComputer())
            player.answer(isPlayedWell);
    }

    // The person is X, and these moves are on the board already.
    static void finish(const Player &player, const Cells &moves, const QString &lastMove)
    {
        player.match->game().resume(moves, Mark::O);
        player.type(lastMove);
        player.awaitComputer();
    }

private slots:
    void firstWinIsCelebratedAsSuchAndOffersTheNextLevel()
    {
        Player player;
        QSignalSpy sounds(&player.window->soundEffects(), &SoundEffects::soundRequested);
        player.click("opponentButton_beginner");
        playAGame(player, true);
        QCOMPARE(player.result().kind, Result::Star);
        QCOMPARE(player.message(), "You win!");
        QCOMPARE(player.prompt(), "Peep peep! My star is yours!");
        QVERIFY(player.window->findChild<Confetti *>()->isStarFlying());
        QVERIFY(player.isVisible("playAgainButton"));
        QVERIFY(player.find<QWidget>("levelButton")->property("primary").toBool());
        QVERIFY(player.heard().constLast().contains("You won Chick's star!"));
        QCOMPARE(sounds.last().first().value<Sound>(), Sound::Star);
        QCOMPARE(player.window->findChild<Confetti *>()->kind(), Confetti::PaperAndStars);
        QCOMPARE(stars(player), "beginner");
        QCOMPARE(player.find<QPushButton>("levelButton")->text(), "Play Frog");

        playAGame(player, true);
        QCOMPARE(player.result().kind, Result::Win);
        QVERIFY(!player.isVisible("levelButton"));

        playAGame(player, true);
        QVERIFY(player.message().endsWith("You keep winning! Try someone harder."));
        player.click("levelButton");
        QCOMPARE(player.match->opponent(), Opponent::Easy);
        QCOMPARE(player.message(), "");
    }

    void drawEarnsAStarOnlyAgainstPerfect()
    {
        const Player player;
        for (const char *level : {"opponentButton_hard", "opponentButton_perfect"}) {
            player.click(level);
            finish(player, {1, 2, 3, 5, 4, 6, 8, 7}, "9");
            QCOMPARE(player.status(), "It's a draw!");
        }
        QCOMPARE(stars(player), "perfect");
        QCOMPARE(player.prompt(), "Beep boop! Star sent to you!");
        QCOMPARE(player.find<QPushButton>("levelButton")->text(), "Play Chick");
    }

    void starsAreCountedFromTheRecordsOfEachPerson()
    {
        Player player;
        player.setNames({"Mina"});
        giveScore(*player.model, Opponent::Hard, {.wins = 2}); // as an older format leaves it
        giveScore(*player.model, Opponent::Easy, {.losses = 9, .draws = 3});
        player.match->choose(Opponent::Beginner, PlayAs::O);
        playAGame(player, true);
        player.trigger("actionResetScore");
        player.answerQuestion(true);
        player.reopen();
        QCOMPARE(stars(player), "beginner hard");
        QVERIFY(!contentsOf(player.path("save.json")).contains("\"star\""));
        player.seat("actionNameO", "Junho");
        QCOMPARE(stars(player), "");
    }

    void starOfSomeoneWhoSitsDownIsNoNewOne()
    {
        const Player player;
        player.setNames({"Mina"});
        giveScore(*player.model, Opponent::Perfect, {.draws = 1});
        player.setNames({"Junho"});
        player.click("opponentButton_perfect");
        playAGame(player, false);
        player.seat("actionNameX", "Mina");
        QCOMPARE(player.result().kind, Result::Loss);
    }

    void fifthStarHasACelebrationOfItsOwn()
    {
        Player player;
        QSignalSpy sounds(&player.window->soundEffects(), &SoundEffects::soundRequested);
        for (const Opponent level : {Opponent::Beginner, Opponent::Easy, Opponent::Hard})
            giveScore(*player.model, level, {.wins = 1});
        giveScore(*player.model, Opponent::Perfect, {.draws = 1});
        player.click("opponentButton_medium");
        finish(player, {1, 4, 2, 5}, "3");
        QCOMPARE(player.label("resultLabel"), "All five stars!");
        QVERIFY(player.heard().constLast().contains(
            "You win! Three in a row: top row. All five stars!"));
        QCOMPARE(sounds.last().first().value<Sound>(), Sound::Fanfare);
        QCOMPARE(player.window->findChild<Confetti *>()->kind(), Confetti::Fireworks);
        QVERIFY(!player.isVisible("levelButton"));
    }

    void tryAgainKeepsTheOpponent()
    {
        const Player player;
        player.click("opponentButton_easy");
        finish(player, {1, 4, 9, 5}, "8");
        player.click("reviewButton");
        player.click("move1");
        player.click("retryButton");
        QCOMPARE(player.label("titleLabel"), "A game against Frog");
        // Robot would never lose.
        for (int game = 0; game < 10 && player.status() != "You win!"; ++game) {
            if (game > 0)
                player.click("tryAgainButton");
            for (; !player.boardView()->model()->board().isOver(); player.awaitComputer())
                player.answer(true);
        }
        QCOMPARE(player.status(), "You win!");
    }

    void starIsClearWithoutAnimationOrChatter()
    {
        const Player player;
        player.trigger("actionAnimation");
        player.trigger("actionTalking");
        player.click("opponentButton_medium");
        finish(player, {1, 4, 2, 5}, "3");
        QCOMPARE(player.prompt(), "You won Fox's star!");
        QCOMPARE(stars(player), "medium");
        QVERIFY(!player.window->findChild<Confetti *>()->isStarFlying());
    }

    void lessonFitsWhatHappenedInTheLastThreeGames_data()
    {
        QTest::addColumn<QStringList>("games");
        QTest::addColumn<QString>("lesson");
        // Each stops after X's last move. Where O is to move, it wins.
        const QString missedWin = "14259";
        const QString missedBlock = "14958";
        const QString forked = "2581973";
        const QString draw = "519328647";
        QTest::newRow("missed wins") << QStringList{missedWin, missedWin, missedBlock} << "Win";
        QTest::newRow("missed blocks") << QStringList{missedBlock, draw, missedBlock} << "Block";
        QTest::newRow("forks") << QStringList{forked, forked, draw} << "Stop a fork";
        QTest::newRow("only draws") << QStringList{draw, draw, draw} << "Make a fork";
    }

    void lessonFitsWhatHappenedInTheLastThreeGames()
    {
        QFETCH(QStringList, games);
        QFETCH(QString, lesson);
        const Player player;
        player.click("opponentButton_medium");
        for (int game = 0; game < 3; ++game) {
            player.press(Qt::Key_F2);
            finish(player, cellsOf(games[game].chopped(1)), games[game].last(1));
            QVERIFY(player.match->game().board().isOver());
            QCOMPARE(player.isVisible("lessonButton"), game == 2);
        }
        player.click("lessonButton");
        QCOMPARE(player.status(), lesson);
        while (player.screen() == "LessonScreen") {
            if (player.canPress("goOnButton"))
                player.click("goOnButton");
            else
                player.answer(true);
            QTest::qWait(1);
        }
        // The lesson has led back to a new game against Fox.
        QCOMPARE(player.status(), "Your turn (X)");
    }
};

ADD_SUITE(TestStars)
#include "tst_stars.moc"
