#include "model/match.h"
#include "model/storage/saveformat.h"
#include "support/boards.h"
#include "support/files.h"
#include "support/parts.h"
#include "support/suite.h"

#include <QLockFile>
#include <QTemporaryDir>

// The faults that the player is told about are tested through the window, in tst_savewarnings.
class TestStorage : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    QString path() const { return m_home->filePath("우리 집 folder/save.json"); }
    SaveData onDisk() const { return savedAt(path()); }

    static void play(Parts &parts, const QString &digits)
    {
        for (const Cell cell : cellsOf(digits))
            QVERIFY(parts.match.game().play(cell));
    }

    static void seatAnnAndBo(Parts &parts)
    {
        seatNewcomer(parts.model, Seat::Left, "Ann");
        seatNewcomer(parts.model, Seat::Right, "Bo");
    }

private slots:
    void init() { m_home.emplace(); }

    // Only Windows minds a reader.
    void readerOfTheFileCausesNoWarning()
    {
        writeFile(path(), "{}");
        Parts parts(path());
        QFile reader(path());
        QVERIFY(reader.open(QIODevice::ReadOnly));
        QVERIFY(parts.match.game().play(5));
        QTest::qWait(150);
        QCOMPARE(parts.storage.warnings(), QStringList());
        reader.close();
        parts.storage.flush();
        QCOMPARE(currentMoves(onDisk()), Cells{5});
    }

    void largestScoreDoesNotOverflow()
    {
        writeFile(path(), R"({"scores": {"human": {"wins": 2147483647}}})");
        Parts parts(path());
        play(parts, "14253");
        parts.storage.flush();
        QCOMPARE(savedScore(path()).wins, 2'147'483'648);
    }

    void lookingAtTheFileWritesNothing()
    {
        Parts(path()).storage.flush();
        QVERIFY(!QFile::exists(QFileInfo(path()).path()));
    }

    void twoWindowsLoseNoGameAndTheLastSavedResumes()
    {
        Parts first(path());
        Parts second(path());
        seatAnnAndBo(first);
        seatAnnAndBo(second);
        for (int game = 0; game < 25; ++game) {
            play(first, "14253");
            play(second, "142596");
            first.match.startNextGame();
            second.match.startNextGame();
        }
        second.storage.flush();
        first.storage.flush(); // as when it is activated
        play(first, "78");
        first.storage.flush();
        QCOMPARE(savedScore(path(), "Ann", "Bo"), (Score{25, 25, 0}));
        QTRY_COMPARE(first.match.score(), (Score{25, 25, 0}));
        QCOMPARE(Parts(path()).match.game().moves(), (Cells{7, 8}));
    }

    void movesGoOnWhileTheFileIsBusyAndQuittingSavesThem()
    {
        writeFile(path(), toJson({}));
        std::optional<Parts> parts(std::in_place, path());
        QLockFile otherWindow(path() + ".lock");
        QVERIFY(otherWindow.tryLock());
        play(*parts, "14253");
        QCOMPARE(parts->match.score().wins, 1);
        QCOMPARE(onDisk(), SaveData());

        otherWindow.unlock();
        parts.reset();
        QCOMPARE(savedScore(path()).wins, 1);
    }

    void lockLeftByAKillDoesNotStopSaving_data()
    {
        QTest::addColumn<QStringList>("endings");
        QTest::newRow("while locking") << QStringList{".lock"};
        QTest::newRow("while clearing a lock") << QStringList{".lock", ".lock.rmlock"};
        QTest::newRow("twice so") << QStringList{".lock", ".lock.rmlock", ".lock.rmlock.rmlock"};
    }

    void lockLeftByAKillDoesNotStopSaving()
    {
        QFETCH(const QStringList, endings);
        for (const QString &ending : endings)
            writeFile(path() + ending, "");
        Parts parts(path());
        play(parts, "5");
        parts.storage.flush();
        QCOMPARE(currentMoves(onDisk()), Cells{5});
    }

    void twoWindowsBothAddPastGamesAndTheLast100AreListed()
    {
        Parts first(path());
        Parts second(path());
        seatAnnAndBo(first);
        seatAnnAndBo(second);
        for (int round = 1; round <= 60; ++round) {
            for (Parts *window : {&first, &second}) {
                window->match.startNextGame();
                play(*window, window == &first ? "14253" : "142596");
            }
            if (round != 30)
                continue;
            first.storage.flush();
            second.storage.flush();
            QCOMPARE(onDisk().games.size(), 60);
        }
        second.storage.flush();
        first.storage.flush();
        first.match.startNextGame();
        play(first, "123546879");
        first.storage.flush();
        QCOMPARE(first.match.score(), (Score{60, 60, 1}));
        QCOMPARE(first.model.pastGames.newestFirst().size(), 100);
        QCOMPARE(first.model.pastGames.newestFirst().constFirst().moves, cellsOf("123546879"));
    }

    void unfinishedGameCanBeBroughtBackAfterQuitting()
    {
        {
            Parts parts(path());
            play(parts, "51");
            parts.match.choose(Opponent::Easy, PlayAs::X);
        }
        Parts parts(path());
        parts.match.undo();
        QCOMPARE(parts.match.game().moves(), (Cells{5, 1}));
        QCOMPARE(parts.match.opponent(), Opponent::Human);
    }

    void anotherWindowKeepsAnUnfinishedGame()
    {
        Parts first(path());
        Parts second(path());
        play(first, "51");
        first.match.startNextGame();
        first.storage.flush();
        for (const char *move : {"7", "8"}) {
            play(second, move);
            second.storage.flush();
        }
        QCOMPARE(onDisk().unfinishedGames().at(0).moves, (Cells{5, 1}));
    }

    void repairByAnotherWindowCostsNoScoreAndDoublesNone_data()
    {
        QTest::addColumn<QByteArray>("damaged");
        QTest::newRow("all of it") << QByteArray("junk");
        QTest::newRow("one count") << savedSample(3).replace("\"wins\": 1\n", "\"wins\": -1\n");
        QTest::newRow("no count") << savedSample(3).replace(R"("side": "swap)", R"("side": "cat)");
    }

    void repairByAnotherWindowCostsNoScoreAndDoublesNone()
    {
        QFETCH(QByteArray, damaged);
        writeFile(path(), savedSample(3));
        Parts first(path());
        Parts second(path());
        first.storage.flush();
        second.storage.flush();
        const SaveData before = onDisk();
        writeFile(path(), damaged);
        Parts late(path());
        for (Parts *window : {&late, &first, &second, &late}) {
            window->model.seats.selectPlayerByName(Seat::Left, "민지");
            window->model.seats.selectPlayerByName(Seat::Right, "Jo");
            window->match.setSwapsMarks(false);
            window->match.choose(Opponent::Easy, PlayAs::X);
            window->match.choose(Opponent::Human, PlayAs::X);
            window->match.startNextGame();
            play(*window, "14253");
            window->storage.flush();
        }
        QCOMPARE(contentsOf(path() + ".damaged-1"), damaged);
        QCOMPARE(savedScore(path(), "민지", "Jo"), (Score{1 + 4, 2, 3}));
        QCOMPARE(savedScore(path(), "민지", "hard"), (Score{10, 11, 12}));
        QCOMPARE(onDisk().taskResults, before.taskResults);
    }

    void resetErasesOnlyTheGamesThatTheWindowShowed_data()
    {
        QTest::addColumn<bool>("bothReset");
        QTest::newRow("the other plays on") << false;
        QTest::newRow("the other resets first") << true;
    }

    void resetErasesOnlyTheGamesThatTheWindowShowed()
    {
        QFETCH(bool, bothReset);
        writeFile(path(), R"({"scores": {"human": {"wins": 1, "draws": 3}}})");
        Parts first(path());
        Parts second(path());
        if (bothReset)
            second.match.prepareScoreReset().apply();
        for (int game = 0; game < 2; ++game) {
            play(second, "14253");
            second.match.startNextGame();
        }
        second.storage.flush();
        first.match.prepareScoreReset().apply();
        first.storage.flush();
        QCOMPARE(savedScore(path()).wins, 2);
        QCOMPARE(savedScore(path()).draws, 0);
    }

    void gamesThatCouldNotBeSavedAreSavedLater()
    {
        writeFile(path() + "/in the way", "");
        Parts parts(path());
        for (int game = 0; game < 50; ++game) {
            play(parts, "14253");
            parts.match.startNextGame();
        }
        parts.storage.flush();
        QDir(path()).removeRecursively();
        parts.storage.flush();
        QCOMPARE(savedScore(path()).wins, 50);
    }

#ifdef Q_OS_UNIX
    void linkSurvivesDamageToItsTarget_data()
    {
        QTest::addColumn<QByteArray>("damaged");
        QTest::addColumn<QString>("copy");
        QTest::newRow("not JSON") << QByteArray("junk") << "우리 집 folder/save.json.damaged-1";
        QTest::newRow("too big") << QByteArray(maxSaveSize + 1, ' ')
                                 << "synced/game.json.damaged-1";
    }

    void linkSurvivesDamageToItsTarget()
    {
        QFETCH(QByteArray, damaged);
        QFETCH(QString, copy);
        const QString target = m_home->filePath("synced/game.json");
        writeFile(target, damaged);
        QVERIFY(QDir().mkpath(QFileInfo(path()).path()) && QFile::link(target, path()));
        Parts parts(path());
        play(parts, "14253");
        parts.storage.flush();
        QCOMPARE(QFileInfo(path()).symLinkTarget(), target);
        QCOMPARE(savedScore(target).wins, 1);
        QCOMPARE(contentsOf(m_home->filePath(copy)), damaged);
    }
#endif

    void fileDamagedDuringPlayLosesNoScore()
    {
        writeFile(path(), savedSample(1));
        Parts parts(path());
        parts.storage.flush();
        writeFile(path(), "junk");
        play(parts, "3");
        parts.storage.flush();
        QCOMPARE(savedScore(path(), firstGuest, "hard"), (Score{10, 11, 12}));
        QCOMPARE(contentsOf(path() + ".damaged-1"), "junk");
    }
};

ADD_SUITE(TestStorage)
#include "tst_storage.moc"
