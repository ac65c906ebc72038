#include "support/baddisk.h"
#include "support/clipping.h"
#include "support/files.h"
#include "support/player.h"
#include "support/suite.h"

#include <QLockFile>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

class TestSaveWarnings : public QObject
{
    Q_OBJECT

    static void startWith(Player &player, const QByteArray &file)
    {
        player.quit();
        writeFile(player.path("save.json"), file);
        player.reopen();
    }

    // Plays a whole game, a write for each move, and checks that the trouble is told once.
    static void playsOnAndWarnsOnce(Player &player, const QString &warning)
    {
        for (const QChar digit : QStringView(u"14253")) {
            player.type(digit);
            player.storage->flush();
        }
        QCOMPARE(player.status(), "Player X wins!");
        QCOMPARE((player.heard() << player.greeting).filter(warning).size(), 1);
        QVERIFY2(player.message().contains(warning), qPrintable(player.message()));
        QCOMPARE(player.message().count("내 문서 folder"), 1);
        player.resize({360, 540});
        QCoreApplication::processEvents();
        QCOMPARE(clippedWidgets(*player.window), QStringList());
    }

    static QString warningAfterAMove(Player &player)
    {
        player.trigger("actionRestart");
        player.storage->flush();
        Player::settle();
        return player.label("warningLabel");
    }

private slots:
    void gameOpponentSideAndScoreResume()
    {
        Player player;
        startWith(player, savedSample(1));
        QCOMPARE(player.board(), "O../.X./..X");
        QCOMPARE(player.status(), "Your turn (O)");
        QCOMPARE(player.label("scoreLabel"), "Wins 10 · Losses 11\nDraws 12");
        QVERIFY(player.find<QPushButton>("opponentButton_hard")->isChecked());
        QVERIFY(player.find<QAction>("actionSide_swap")->isChecked());
    }

    void computerMovesAfterReopeningOnItsTurn()
    {
        Player player;
        player.delayMs = 60'000;
        player.reopen();
        player.click("opponentButton_perfect");
        player.type("1");
        player.delayMs = 0;
        player.reopen();
        QTRY_COMPARE(player.board(), "X../.O./...");
    }

    void finishedGameIsNotCountedAgainOnReopening()
    {
        Player player;
        player.type("14253");
        player.reopen();
        player.reopen();
        QCOMPARE(player.board(), ".../.../...");
        QCOMPARE(player.label("scoreLabel"), "X wins 1 · O wins 0\nDraws 0");
    }

    void damagedFileIsSetAsideAndThePlayerToldWhere()
    {
        Player player;
        writeFile(player.path("save.json.damaged-1"), "an earlier one");
        startWith(player, "{ \"version\": 1, <b>");
        const QString newPath = QDir::toNativeSeparators(player.path("save.json.damaged-2"));
        playsOnAndWarnsOnce(player, "set aside as " + newPath);
        QCOMPARE(player.find<QLabel>("warningLabel")->textFormat(), Qt::PlainText);
        QCOMPARE(contentsOf(newPath), "{ \"version\": 1, <b>");
        QCOMPARE(contentsOf(player.path("save.json.damaged-1")), "an earlier one");
        player.reopen();
        QCOMPARE(player.match->score().wins, 1);
    }

    void wrongPartIsNamedAndTheRestPlaysOn()
    {
        Player player;
        const QByteArray file = savedSample(2).replace("\"wins\": 4", "\"wins\": -4");
        startWith(player, file);
        QTRY_VERIFY(player.message().contains("scores.easy.wins should be a whole number"));
        QVERIFY(player.message().contains("“-4”"));
        QCOMPARE(player.board(), "O../.X./..X");
        QCOMPARE(player.match->score(), (Score{10, 11, 12}));
        QCOMPARE(contentsOf(player.path("save.json.damaged-1")), file);
        QCOMPARE(warningAfterAMove(player), "");
    }

    void everyFlawedSectionIsNamedHoweverMany()
    {
        Player player;
        startWith(
            player,
            R"({"game": {"side": 1, "moves": 0}, "scores": 3, "practice": {"solved": [4, 5]}})");
        QTRY_VERIFY(player.message().contains("More is wrong in: scores, practice."));
        QVERIFY(player.message().contains("game.side") && player.message().contains("game.moves"));
        startWith(player, "{\n\"version\": 2,\n}");
        QTRY_VERIFY(player.message().contains("at line 3."));
    }

    void preferenceThatMakesNoSenseIsNamed()
    {
        Player player;
        player.quit();
        writeFile(player.path("preferences.ini"), "theme=pink");
        player.reopen();
        QTRY_VERIFY(
            player.message().contains("theme should be one of system, light, dark, not “pink”"));
    }

    void hugePreferencesAreLeftAsTheyAre()
    {
        Player player;
        player.quit();
        QVERIFY(QFile::resize(player.path("preferences.ini"), Settings::maxFileSize + 1));
        player.reopen();
        QTRY_VERIFY(player.message().contains("over the size limit"));
        player.quit();
        QCOMPARE(QFileInfo(player.path("preferences.ini")).size(), Settings::maxFileSize + 1);
    }

    void anotherWindowIsBlamedWhileItHoldsTheLock()
    {
        Player player;
        QCOMPARE(warningAfterAMove(player), "");
        QLockFile otherWindow(player.path("save.json.lock"));
        QVERIFY(otherWindow.tryLock());
        player.type("5");
        QTRY_VERIFY_WITH_TIMEOUT(player.message().contains("Another window is holding"), 20'000);
        otherWindow.unlock();
        QTRY_COMPARE_WITH_TIMEOUT(player.message(), "", 20'000); // with no further move
        QCOMPARE(currentMoves(savedAt(player.path("save.json"))), Cells{5});
    }

    void newerFileIsLeftAsItIs()
    {
        Player player;
        const QByteArray newer = R"({"version": 99, "everything": "different"})";
        startWith(player, newer);
        playsOnAndWarnsOnce(player, "newer version");
        player.quit();
        QCOMPARE(contentsOf(player.path("save.json")), newer);
    }

    void warningCanBeHeardAgain()
    {
        Player player;
        startWith(player, R"({"version": 99})");
        player.storage->flush(); // the writer is what finds the trouble
        for (const char *screen : {"actionRestart", "actionPractice"}) {
            player.trigger(screen);
            player.heard();
            player.pressShortcutOf("actionSpeakBoard");
            QCOMPARE(player.heard().join(' ').count("newer version"), 1);
            QCOMPARE(player.message().count("newer version"), 1);
        }
    }

    void unreadableFileIsLeftAsItIs()
    {
        Player player;
        player.quit();
        writeFile(player.path("save.json/inside"), "mine"); // not even root can read a folder
        player.reopen();
        playsOnAndWarnsOnce(player, "cannot be read");
        player.quit();
        QCOMPARE(contentsOf(player.path("save.json/inside")), "mine");
    }

#ifdef Q_OS_UNIX
    void fullDiskKeepsTheOldFileAndCatchesUpLater_data()
    {
        QTest::addColumn<int>("room");
        constexpr int none = 0;
        QTest::newRow("no room at all") << none;
        QTest::newRow("room for the lock but not the file") << 300;
    }

    void fullDiskKeepsTheOldFileAndCatchesUpLater()
    {
        QFETCH(int, room);
        Player player;
        player.model->roster.addPlayers(
            {"Ann", "Bo", "Cy", "Di", "Ed"}); // to fill the file a little
        player.storage->flush();
        const QByteArray before = contentsOf(player.path("save.json"));
        {
            const FullDisk disk(room);
            playsOnAndWarnsOnce(player, "disk may be full");
        }
        QVERIFY(before.size() > room);
        QCOMPARE(contentsOf(player.path("save.json")), before);
        player.reopen();
        QCOMPARE(player.match->score().wins, 1);
    }

    void readOnlyFolderKeepsTheOldFile()
    {
        Player player;
        player.trigger("actionRestart");
        player.storage->flush();
        const QByteArray before = contentsOf(player.path("save.json"));
        {
            const OrdinaryUser user(player.home());
            const ReadOnly folder(player.path(""));
            playsOnAndWarnsOnce(player, "may not write");
        }
        QCOMPARE(contentsOf(player.path("save.json")), before);
    }

    void everyOutageIsShownForAsLongAsItLasts()
    {
        Player player;
        QCOMPARE(warningAfterAMove(player), "");
        const OrdinaryUser user(player.home());
        for (int outage = 1; outage <= 2; ++outage) {
            {
                const ReadOnly folder(player.path(""));
                playsOnAndWarnsOnce(player, "may not write");
                QVERIFY(warningAfterAMove(player).contains("may not write"));
            }
            QCOMPARE(warningAfterAMove(player), "");
            QCOMPARE(savedScore(player.path("save.json")).wins, outage);
        }
    }

    void eachWarningBlamesTheRightThing()
    {
        Player player;
        QCOMPARE(warningAfterAMove(player), "");
        const OrdinaryUser user(player.home());
        const QString file = player.path("save.json");
        const QString lock = file + ".lock";
        const auto cause = [&player] {
            player.model->roster.addPlayer(newId()); // a move alone changes only session.json
            return warningAfterAMove(player).section("cannot save. ", 1);
        };
        {
            const ReadOnly readOnly(file);
            QCOMPARE(cause(), "This file is read-only: " + file);
        }
        {
            writeFile(lock, "");
            const ReadOnly readOnly(lock);
            QCOMPARE(cause(), "It cannot replace this lock file, so please delete it: " + lock);
            QFile::remove(lock);
        }
        const QString synced = QFileInfo(player.home()).canonicalFilePath() + "/synced";
        QVERIFY(QDir().mkpath(synced) && QFile::rename(file, synced + "/save.json"));
        QVERIFY(QFile::link(synced + "/save.json", file));
        {
            const ReadOnly readOnly(synced);
            QCOMPARE(cause(), "It may not write in the folder " + synced);
        }
        QDir(synced).removeRecursively();
        QCOMPARE(cause(), "This link leads nowhere: " + file);
    }

    void damageInAReadOnlyFolderIsToldAndLeft()
    {
        Player player;
        player.quit();
        writeFile(player.path("save.json"), "junk");
        const OrdinaryUser user(player.home());
        const ReadOnly folder(player.path(""));
        player.reopen();
        const QString warning = warningAfterAMove(player);
        QVERIFY2(warning.contains("is damaged") && warning.contains("left as it is")
                     && warning.contains("may not write"),
                 qPrintable(warning));
        QCOMPARE(contentsOf(player.path("save.json")), "junk");
    }

    void pipeInPlaceOfAFileDoesNotStopTheGame()
    {
        for (const char *name :
             {"preferences.ini", "save.json", "save.json.lock", "save.json.lock.rmlock"}) {
            Player player;
            player.quit();
            QFile::remove(player.path(name));
            QCOMPARE(mkfifo(QFile::encodeName(player.path(name)), 0600), 0);
            player.reopen();
            QVERIFY2(warningAfterAMove(player).endsWith(player.path(name)), name);
        }
    }
#endif
};

ADD_SUITE(TestSaveWarnings)
#include "tst_savewarnings.moc"
