#include "support/player.h"
#include "support/suite.h"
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
        QCOMPARE(player.message(), "You win!\nA star! Your first win against Beginner.");
        QVERIFY(player.heard().constLast().contains("A star! Your first win against Beginner."));
        QCOMPARE(sounds.last().first().value<Sound>(), Sound::Star);
        QCOMPARE(player.window->findChild<Confetti *>()->kind(), Confetti::PaperAndStars);
        QCOMPARE(stars(player), "beginner");
        QCOMPARE(player.find<QPushButton>("levelButton")->text(), "Play against Easy");

        playAGame(player, true);
        QCOMPARE(player.result().kind, Result::Win);
        QVERIFY(!player.isVisible("levelButton"));

        playAGame(player, true);
        QVERIFY(player.message().endsWith("You keep winning. Ready for the next level?"));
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
        QCOMPARE(player.label("noticeLabel"), "A star! Your first draw against Perfect.");
        QCOMPARE(player.find<QPushButton>("levelButton")->text(), "Play against Beginner");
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

    void threeLossesOfferTheLessonThatBeatsThatLevel_data()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("lesson");
        QTest::newRow("Beginner") << "beginner"
                                  << "Win";
        QTest::newRow("Easy") << "easy"
                              << "Block";
        QTest::newRow("Medium") << "medium"
                                << "Make a fork";
        QTest::newRow("Hard") << "hard"
                              << "Win in three";
        QTest::newRow("Perfect") << "perfect"
                                 << "Lessons";
    }

    void threeLossesOfferTheLessonThatBeatsThatLevel()
    {
        QFETCH(QString, level);
        QFETCH(QString, lesson);
        const Player player;
        player.click("opponentButton_" + level);
        for (int game = 1; game <= 3; ++game) {
            player.press(Qt::Key_F2);
            finish(player, {2, 1, 4, 3, 6, 5}, "8"); // both cells that are left win for O
            QCOMPARE(player.status(), "Computer wins!");
            QCOMPARE(player.isVisible("lessonButton"), game == 3);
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
        if (level != "perfect") // the lesson has led back to a new game against that level
            QCOMPARE(player.status(), "Your turn (X)");
    }
};

ADD_SUITE(TestStars)
#include "tst_stars.moc"
