#include "support/boards.h"
#include "support/files.h"
#include "support/finaltestgames.h"
#include "support/player.h"
#include "support/suite.h"
#include "view/board/boardview.h"

#include <QListView>

// Nothing is lost, and nothing doubled, when another window or another program writes the file.
class TestTwoWindows : public QObject
{
    Q_OBJECT

    static void play(const Player &player, const QString &digits)
    {
        player.activate();
        player.type(digits);
        player.storage->flush();
    }

    static void win(const Player &player, int games)
    {
        for (int game = 0; game < games; ++game) {
            play(player, "14253");
            player.press(Qt::Key_F2);
        }
        player.storage->flush();
    }

    static int shownWins(const Player &player)
    {
        return player.label("scoreLabel").section(' ', 2, 2).toInt();
    }

    static void copyFile(const Player &from, const Player &to)
    {
        writeFile(to.path("save.json"), contentsOf(from.path("save.json")));
        to.storage->flush();
    }

    static void earnMedal(const Player &player)
    {
        giveProgress(*player.model, progressOfAMedallist(), {Lesson::FinalTest});
        player.storage->flush();
    }

private slots:
    void lessonShowsANameThatIsCorrectedElsewhere()
    {
        const Player first;
        first.setNames({"Mnia"});
        first.startLesson("lesson_win");
        first.storage->flush();
        const Player second(&first);
        second.model->roster.rename(Person::fromName("Mnia"), "Mina");
        second.storage->flush();
        first.activate();
        QCOMPARE(first.screen(), "LessonScreen");
        QCOMPARE(first.find<QWidget>("xBadge")->accessibleName(), "Mina");
    }

    void twoSyncedComputersAddUp()
    {
        const Player home;
        Player school;
        home.setNames({"Ann", "Bo"});
        win(home, 2);
        copyFile(home, school);
        school.setNames({"Ann", "Bo"});
        win(home, 3);
        win(school, 2);
        copyFile(home, school);
        copyFile(school, home);
        QCOMPARE(shownWins(home), 7);
        QCOMPARE(shownWins(school), 7);
    }

    void guestNamedOnTwoComputersIsTwoPeopleFromThenOn()
    {
        const Player home;
        Player school;
        win(home, 1);
        copyFile(home, school);
        school.quit();
        // The same guests are seated, as after both have upgraded one file.
        writeFile(school.path("session.json"), contentsOf(home.path("session.json")));
        school.reopen();
        school.seat("actionNameX", "Junho");
        school.answerQuestion(true);
        win(school, 2);
        home.activate();
        home.seat("actionNameX", "Mina");
        win(home, 3);
        copyFile(home, school);
        copyFile(school, home);
        QVERIFY(home.score().startsWith("Mina") && school.score().startsWith("Junho"));
        QVERIFY(shownWins(home) >= 3 && shownWins(school) >= 2);
        QCOMPARE(shownWins(home) + shownWins(school), 6);
    }

    void backupAddsToWhatWasWonOnAWreckedFile_data()
    {
        QTest::addColumn<QString>("meanwhile");
        QTest::addColumn<int>("wins");
        QTest::newRow("nothing else") << "" << 8;
        QTest::newRow("a reset") << "reset" << 5;
        QTest::newRow("a name") << "name" << 5; // the guest's, while Mina keeps her 3
    }

    void backupAddsToWhatWasWonOnAWreckedFile()
    {
        QFETCH(QString, meanwhile);
        QFETCH(int, wins);
        Player player;
        win(player, 5);
        const QByteArray backup = contentsOf(player.path("save.json"));
        player.quit();
        writeFile(player.path("save.json"), "wrecked");
        player.reopen();
        win(player, 3);
        if (meanwhile == "reset")
            player.match->prepareScoreReset().apply();
        if (meanwhile == "name")
            player.seat("actionNameX", "Mina");
        player.storage->flush();
        writeFile(player.path("save.json"), backup);
        player.reopen();
        if (meanwhile == "name") {
            QCOMPARE(scoreIn(*player.model, "Mina").wins, 3);
            QCOMPARE(scoreIn(*player.model).wins, wins);
            return;
        }
        QCOMPARE(shownWins(player), wins);
    }

    void comingBackToAWindowShowsWhatAnotherHasWon()
    {
        const Player first;
        first.setNames({"Ann", "Bo"});
        first.storage->flush();
        const Player second(&first);
        win(second, 2);
        first.activate();
        QTRY_COMPARE(shownWins(first), 2);
    }

    void olderCopyErasesNoMedal()
    {
        Player player;
        player.trigger("actionFinalTest");
        player.trigger("actionBack");
        player.storage->flush();
        const QByteArray older = contentsOf(player.path("save.json"));
        earnMedal(player);
        writeFile(player.path("save.json"), older);
        player.reopen();
        QVERIFY(showsMedal(player));
    }

    void sameNameTypedInTwoWindowsDoublesNothing()
    {
        Player first;
        win(first, 5);
        const Player second(&first);
        second.seat("actionNameX", "Mina");
        second.answerQuestion(true);
        first.activate();
        first.seat("actionNameX", "Mina");
        second.storage->flush();
        first.reopen();
        QCOMPARE(first.score(), "Mina wins 5 · Player O wins 0");
        QCOMPARE(second.score(), "Mina wins 5 · Player O wins 0");
    }

    void nameTypedInOneWindowLeavesTheOthersGame()
    {
        const Player first;
        win(first, 1);
        const Player second(&first);
        play(second, "1425");
        first.activate();
        first.seat("actionNameX", "Mina");
        first.storage->flush();
        second.storage->flush();
        play(second, "3");
        QCOMPARE(second.status(), "Player X wins!");
        first.storage->flush();
        QCOMPARE(first.score(), "Mina wins 1 · Player O wins 0");
        QCOMPARE(second.score(), "X wins 1 · O wins 0");
    }

    void nameTypedInOneWindowLeavesTheOthersFinalTest()
    {
        const Player first;
        const Player second(&first);
        second.trigger("actionFinalTest");
        int games = 1;
        for (int step = 0; step < 60 && !second.isVisible("medalLabel"); ++step) {
            if (step == 15) {
                second.storage->flush();
                first.storage->flush();
                first.setNames({"Mina"});
                first.storage->flush();
                second.storage->flush();
            }
            if (second.canPress("goOnButton")) {
                second.click("goOnButton");
                ++games;
            } else {
                second.play(Learners::ladder(second.boardView()->model()->board()).front(), false);
            }
            if (second.boardView()->isVisible() && !second.canPress("goOnButton"))
                second.awaitComputer();
        }
        QCOMPARE(games, 6 + 1); // no game had to be played again
        QVERIFY(second.isVisible("medalLabel") && !second.isVisible("nameLabel"));
        second.storage->flush();
        first.storage->flush();
        QVERIFY(!showsMedal(first));
    }

    void resetInAStaleWindowTakesOnlyWhatItShowed()
    {
        const Player first;
        win(first, 2);
        const Player stale(&first);
        win(first, 3);
        stale.match->prepareScoreReset().apply();
        stale.storage->flush();
        first.storage->flush();
        QCOMPARE(shownWins(first), 3);
        QCOMPARE(shownWins(stale), 3);
    }

    void finishedGameNeverComesBack()
    {
        Player first;
        play(first, "1425");
        const QByteArray older = contentsOf(first.path("save.json"));
        Player second(&first);
        second.press(Qt::Key_F2);
        play(first, "3");
        second.quit();
        writeFile(first.path("save.json"), older);
        first.reopen();
        QCOMPARE(first.board(), ".../.../...");
        QVERIFY(!first.find<QAction>("actionUndo")->isEnabled());
        QCOMPARE(shownWins(first), 1);
    }

    void twoWindowsOnOneOpenGameEachKeepTheirOwn()
    {
        Player first;
        play(first, "14");
        Player second(&first);
        play(second, "9");
        first.storage->flush();
        play(first, "253");
        second.quit();
        first.reopen();
        first.pressShortcutOf("actionUndo");
        QCOMPARE(first.board(), "X../O../..X");
    }

    void deleteAndUndoListAGameOnce()
    {
        const Player first;
        win(first, 2);
        const QByteArray older = contentsOf(first.path("save.json"));
        first.trigger("actionPastGames");
        first.click("deleteButton");
        first.storage->flush();
        writeFile(first.path("save.json"), older);
        first.storage->flush();
        QCOMPARE(first.status(), "Past games: 1");
        first.click("undoButton");
        first.storage->flush();
        QCOMPARE(first.status(), "Past games: 2");
    }

    void gameIsKeptAndListedFirstWhateverTheClockSays()
    {
        Player player;
        player.quit();
        const QByteArray game = R"({"moves": [1, 4, 2, 5, 3], "ended": "2099-01-01T00:00:00Z"})";
        writeFile(player.path("save.json"),
                  R"({"past": [)" + QByteArrayList(100, game).join(',') + "]}");
        player.reopen();
        play(player, "123546879");
        player.reopen();
        player.trigger("actionPastGames");
        QVERIFY(player.rows("gameList").at(0).startsWith("It's a draw!"));
    }
    void olderFilePutBackLosesNoWin()
    {
        Player first;
        win(first, 1);
        const Player second(&first);
        const QByteArray older = contentsOf(first.path("save.json"));
        win(first, 4);
        writeFile(first.path("save.json"), older);
        play(second, "7"); // it never knew of more
        play(first, "5");
        QCOMPARE(shownWins(first), 5);
        play(second, "8");
        QCOMPARE(shownWins(second), 5);
        first.reopen();
        QCOMPARE(shownWins(first), 5);
        QCOMPARE(first.model->pastGames.newestFirst().size(), 5);
    }

    void goodCopyPutBackDoublesNothing()
    {
        Player first;
        writeFile(first.path("save.json"), R"({"version": 3, "repair": {"id": 7}})");
        win(first, 4);
        const Player second(&first);
        const QByteArray good = contentsOf(first.path("save.json"));
        writeFile(first.path("save.json"), "");
        play(first, "5");
        writeFile(first.path("save.json"), good);
        play(first, "1");
        play(second, "9");
        QCOMPARE(shownWins(first), 4);
        QCOMPARE(shownWins(second), 4);
        QCOMPARE(savedAt(first.path("save.json")).games.size(), 4);
    }

    void resetOutlastsAnOlderFile()
    {
        const Player player;
        win(player, 2);
        const QByteArray older = contentsOf(player.path("save.json"));
        player.match->prepareScoreReset().apply();
        win(player, 1);
        writeFile(player.path("save.json"), older);
        play(player, "5");
        QCOMPARE(shownWins(player), 1);
    }

    void displacedGameIsPutAsideForUndo_data()
    {
        QTest::addColumn<bool>("ownerQuitsLast");
        QTest::newRow("its window quits first") << false;
        QTest::newRow("its window quits last") << true;
    }

    void displacedGameIsPutAsideForUndo()
    {
        QFETCH(bool, ownerQuitsLast);
        Player first;
        Player second(&first);
        play(first, "519");
        if (!ownerQuitsLast)
            first.quit();
        second.activate();
        second.trigger("actionSwapMarks");
        second.quit();
        first.reopen();
        QCOMPARE(first.message(), "Undo brings back your unfinished game.");
        first.pressShortcutOf("actionUndo");
        QCOMPARE(first.board(), "O../.X./..X");
    }

    void takingTurnsParksOnlyTheLatestOfAGame()
    {
        const Player first;
        const Player second(&first);
        for (const QChar digit : QStringView(u"1235")) {
            play(first, digit);
            play(second, QString::number(10 - digit.digitValue()));
        }
        const SaveData saved = savedAt(first.path("save.json"));
        QCOMPARE(currentMoves(saved), cellsOf("9875"));
        QCOMPARE(saved.unfinishedGames().size(), 2);
        QCOMPARE(saved.unfinishedGames().constFirst().moves, cellsOf("1235"));
    }

    void decidedGameLeavesAnotherWindowsPutAsideGames_data()
    {
        QTest::addColumn<bool>("opensLater");
        QTest::newRow("open all along") << false;
        QTest::newRow("opened since") << true;
    }

    void decidedGameLeavesAnotherWindowsPutAsideGames()
    {
        QFETCH(bool, opensLater);
        Player first;
        Player second(&first);
        play(first, "51");
        first.press(Qt::Key_F2);
        first.storage->flush();
        if (opensLater)
            second.reopen();
        win(second, 1);
        second.quit();
        first.reopen();
        first.pressShortcutOf("actionUndo");
        QCOMPARE(first.board(), "O../.X./...");
    }
};

ADD_SUITE(TestTwoWindows)
#include "tst_twowindows.moc"
