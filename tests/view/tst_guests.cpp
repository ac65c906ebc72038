#include "support/finaltestgames.h"
#include "support/playerspage.h"
#include "support/suite.h"

#include <QApplication>
#include <QMessageBox>
#include <QRegularExpression>

// A guest is a player without a name, and what they earn goes to nobody else unasked.
class TestGuests : public QObject
{
    Q_OBJECT

    static void earnMedal(const Player &player)
    {
        playTestGames(player, 20);
        player.trigger("actionBack");
    }

private slots:
    void enterAndEscBothAnswerNo_data()
    {
        QTest::addColumn<Qt::Key>("key");
        QTest::newRow("Enter") << Qt::Key_Return;
        QTest::newRow("Esc") << Qt::Key_Escape;
    }

    void enterAndEscBothAnswerNo()
    {
        QFETCH(Qt::Key, key);
        const Player player;
        player.model->roster.addPlayers({"Mina"});
        player.playGames({"14253", ""});
        player.seat("actionNameX", "Mina");
        auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
        QVERIFY(box);
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
        QVERIFY(box->testOption(QMessageBox::Option::DontUseNativeDialog)); // a Mac's ignores Esc
#endif
        QTest::keyClick(box, key);
        QTRY_VERIFY(!QApplication::activeModalWidget());
        QCOMPARE(player.status(), "Mina's turn (X)");
        QCOMPARE(player.match->score().wins, 0);
    }

    void knownPlayerIsAskedAboutTheGuestsMedal_data()
    {
        QTest::addColumn<bool>("byClick");
        QTest::addColumn<bool>("isHers");
        QTest::newRow("typed, yes") << false << true;
        QTest::newRow("typed, no") << false << false;
        QTest::newRow("clicked, yes") << true << true;
        QTest::newRow("clicked, no") << true << false;
    }

    void knownPlayerIsAskedAboutTheGuestsMedal()
    {
        QFETCH(bool, byClick);
        QFETCH(bool, isHers);
        const Player player;
        player.model->roster.addPlayers({"Mina"});
        player.playGames({"14253", ""});
        earnMedal(player);
        if (byClick) {
            player.trigger("actionPlayers");
            player.pick("Mina");
        } else {
            player.seat("actionNameX", "Mina");
        }
        QVERIFY(player.question().contains("Was that you, Mina?"));
        QVERIFY(player.question().endsWith("Has the medal."));
        player.answerQuestion(isHers);
        QCOMPARE(player.status(), "Mina's turn (X)");
        QCOMPARE(player.match->score().wins, isHers ? 1 : 0);
        QCOMPARE(showsMedal(player), isHers);

        player.seat("actionNameX", "");
        player.seat("actionNameX", "Ben");
        QCOMPARE(player.question(), "");
        QVERIFY(!showsMedal(player));
        QCOMPARE(playerRows(player).filter("Has the medal").size(), 1);
    }

    void afterNoTheGuestIsListedAndCanBeChosenNamedOrRemoved_data()
    {
        QTest::addColumn<QString>("button");
        QTest::newRow("chosen") << "";
        QTest::newRow("named") << "renameButton";
        QTest::newRow("removed") << "removeButton";
    }

    void afterNoTheGuestIsListedAndCanBeChosenNamedOrRemoved()
    {
        QFETCH(QString, button);
        Player player;
        earnMedal(player);
        player.reopen();
        player.seat("actionNameX", "Zoe");
        player.answerQuestion(false);
        const QStringList rows = playerRows(player);
        QCOMPARE(rows.size(), 2);
        QVERIFY(rows[0].startsWith("Zoe."));
        static const QRegularExpression datedGuest(R"(^Guest, .*\d.*\d:\d\d.*Has the medal)");
        QVERIFY2(rows[1].contains(datedGuest), qPrintable(rows[1]));

        player.trigger("actionPlayers");
        if (!button.isEmpty())
            player.click("editButton");
        player.pick(rows[1].section(". Games", 0, 0));
        if (button.isEmpty()) {
            QVERIFY(showsMedal(player));
            return;
        }
        player.click(button);
        if (button == "renameButton")
            player.enterName("Ann");
        else
            player.answerQuestion(true);
        const QStringList ann{
            "Ann. Games played: 0. Stars: 0 of 5. Rules learnt: 0 of 5. Has the medal."};
        QCOMPARE(playerRows(player),
                 (button == "renameButton" ? ann : QStringList()) + rows.first(1));
    }

    void nextGuestBeginsTheirOwnTest()
    {
        const Player player;
        player.model->roster.addPlayers({"Mina"});
        playTestGames(player, 5);
        player.trigger("actionBack");
        player.seat("actionNameX", "Mina");
        player.answerQuestion(false);
        player.seat("actionNameX", "");
        QCOMPARE(playTestGames(player, 20), 6);
    }

    void namelessChildKeepsTheirPlaceAcrossRestarts()
    {
        Player player;
        playTestGames(player, 2);
        player.reopen();
        playTestGames(player, 3);
        player.reopen();
        QCOMPARE(playTestGames(player, 20), 1);
        QCOMPARE(playerRows(player).size(), 1);
    }

    void guestOfAnotherComputerIsSomeoneElse()
    {
        const Player school;
        earnMedal(school);
        const Player home;
        home.playGames({"14253"});
        QCOMPARE(restoreBackup(home, saveBackup(school)),
                 "Added from the backup. Players: 1. Games: 0. Lessons passed: 0. Medals: 1.");
        QVERIFY(!showsMedal(home));
        QCOMPARE(playerRows(home).filter(QRegularExpression("played: 0.*Has the medal")).size(), 1);
    }

    void backupRestoresAGuestWhoHasStartedOver()
    {
        const Player player;
        earnMedal(player);
        const QString backup = saveBackup(player);
        player.trigger("actionPractice");
        player.trigger("actionStartOver");
        player.answerQuestion(true);
        for (const bool isWanted : {false, true}) {
            restoreBackup(player, backup, isWanted);
            QCOMPARE(showsMedal(player), isWanted);
        }
    }

    void questionIsAskedOnlyOnce()
    {
        Player player;
        player.playGames({"14253"});
        player.reopen();
        player.seat("actionNameX", "Ann");
        player.answerQuestion(false);
        for (const char *name : {"", "Bo", "", "Cy"}) {
            player.seat("actionNameX", name);
            QCOMPARE(player.question(), "");
            player.reopen();
        }
    }

    void guestWhoHasOnlyLookedIsNotAskedAboutOrSaved()
    {
        Player player;
        player.type("51");
        player.startLesson("lesson_win");
        player.trigger("actionFinalTest");
        player.reopen();
        QVERIFY(savedAt(player.path("save.json")).players.isEmpty());
        player.seat("actionNameX", "Ann");
        QCOMPARE(player.question(), "");
        QCOMPARE(player.board(), "O../.X./...");
    }

    void oneAnswerInALessonIsEnoughToAsk()
    {
        Player player;
        player.startLesson("lesson_win");
        player.answer(false);
        player.reopen();
        player.seat("actionNameX", "Ann");
        QVERIFY(player.question().contains("Was that you, Ann?"));
        player.answerQuestion(true);
    }

    void exchangingSeatsAsksNothing()
    {
        Player player;
        player.seat("actionNameO", "Mina");
        player.playGames({"14253"});
        player.reopen();
        player.seat("actionNameX", "Mina");
        QCOMPARE(player.question(), "");
        QCOMPARE(player.score(), "Mina wins 0 · Player O wins 1");
    }

    void twoFriendsWhoRestartAndThenGiveNamesKeepTheirScoreAndTheirGame()
    {
        Player player;
        player.playGames({"14253", "14253", "142596", "51"});
        player.reopen();
        player.seat("actionNameX", "Ann");
        player.answerQuestion(true);
        player.seat("actionNameO", "Bo");
        player.answerQuestion(true);
        QCOMPARE(player.score(), "Ann wins 2 · Bo wins 1");
        QCOMPARE(player.board(), "O../.X./...");
        QCOMPARE(playerRows(player).size(), 2);
    }

    void nameInOneWindowDoesNotClaimWhatTheGuestEarnsInAnother()
    {
        const Player first;
        first.playGames({"14253"});
        first.storage->flush();
        const Player second(&first);
        earnMedal(second);
        first.activate();
        first.seat("actionNameX", "Mina");
        QCOMPARE(first.question(), "");
        QCOMPARE(first.match->score().wins, 1);
        QVERIFY(!showsMedal(first));
        QVERIFY(showsMedal(second));
    }

    void nameThatIsBeingTypedAtQuitTakesNothingFromTheGuest()
    {
        Player player;
        earnMedal(player);
        player.reopen();
        player.trigger("actionNameX");
        player.type("Ann");
        player.reopen();
        QCOMPARE(player.status(), "Ann's turn (X)");
        QCOMPARE(playerRows(player).filter(QRegularExpression("^Guest.*Has the medal")).size(), 1);
    }

    void undoingAJoinGivesTheGuestTheirSeatAndTestBack()
    {
        const Player player;
        player.model->roster.addPlayers({"Mina"});
        playTestGames(player, 5);
        const QString guest = playerRows(player).constLast().section(". Games", 0, 0);
        editPlayers(player);
        player.pick(guest);
        player.click("renameButton");
        player.enterName("Mina");
        player.answerQuestion(true);
        player.click("undoButton");
        QCOMPARE(playTestGames(player, 20), 1);
        QVERIFY(player.model->course.learner().isGuest());
        QCOMPARE(player.model->progressReader.progressOf(Person::fromName("Mina")),
                 CourseProgress());
    }

    void guestWhoIsRemovedLeavesTheSeatInEveryWindow()
    {
        const Player first;
        playTestGames(first, 5);
        const Player second(&first);
        confirmFor(second, playerRows(second).constFirst().section(". Games", 0, 0),
                   "removeButton");
        first.activate();
        QCOMPARE(first.message(), "The player has changed, so the lesson has closed.");
        QCOMPARE(playTestGames(first, 20), 6);
    }
};

ADD_SUITE(TestGuests)
#include "tst_guests.moc"
