#include "support/baddisk.h"
#include "support/clipping.h"
#include "support/files.h"
#include "support/player.h"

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
        QCOMPARE(player.heard().filter(warning).size(), 1);
        QVERIFY2(player.message().contains(warning), qPrintable(player.message()));
        QCOMPARE(player.message().count("내 문서 folder"), 1);
        player.resize({360, 540});
        QCoreApplication::processEvents();
        QCOMPARE(clippedWidgets(*player.window), QStringList());
    }

private slots:
    void gameOpponentSideAndScoreResume()
    {
        Player player;
        startWith(player, savedSample(1));
        QCOMPARE(player.board(), "O../.X./..X");
        QCOMPARE(player.status(), "Your turn (O)");
        QCOMPARE(player.label("scoreLabel"), "Wins 10 · Losses 11\nDraws 12");
        QCOMPARE(player.find<QComboBox>("opponentBox")->currentText(), "Computer: Hard");
        QCOMPARE(player.find<QComboBox>("sideBox")->currentText(), "Swap sides");
    }

    void computerMovesAfterReopeningOnItsTurn()
    {
        Player player;
        player.delayMs = 60'000;
        player.reopen();
        player.choose("opponentBox", "Computer: Perfect");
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

    void newerFileIsLeftAsItIs()
    {
        Player player;
        const QByteArray newer = R"({"version": 99, "everything": "different"})";
        startWith(player, newer);
        playsOnAndWarnsOnce(player, "newer version");
        player.quit();
        QCOMPARE(contentsOf(player.path("save.json")), newer);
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
        QTest::newRow("no room at all") << 0;
        QTest::newRow("room for the lock but not the file") << 300;
    }

    void fullDiskKeepsTheOldFileAndCatchesUpLater()
    {
        QFETCH(int, room);
        Player player;
        player.trigger("actionRestart");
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
            const ReadOnlyFolder folder(player.path(""));
            playsOnAndWarnsOnce(player, "may not write");
        }
        QCOMPARE(contentsOf(player.path("save.json")), before);
    }
#endif
};

QTEST_MAIN(TestSaveWarnings)
#include "tst_savewarnings.moc"
