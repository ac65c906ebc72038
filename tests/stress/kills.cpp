#include "model/storage/saveformat.h"
#include "stress/amount.h"
#include "support/files.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

// Kills the real program while xdotool plays it as fast as it will go. It needs an X display of
// its own and a window manager, so only ./dev stress runs it.
class TestKills : public QObject
{
    Q_OBJECT

    QTemporaryDir m_home;
    SaveData m_seen; // the newest state that has been read from the disk

    // Whatever is on the disk, at any moment, is whole and no older than what was there before.
    void inspect()
    {
        const ParsedSave reading = fromJson(contentsOf(m_home.filePath("tictactoe/save.json")));
        QVERIFY(reading.errors.isEmpty());
        const SaveData &now = reading.data;
        for (const FinishedGame &game : std::as_const(m_seen.games))
            QVERIFY(now.games.value(game.id) == game);
        const QByteArray session = contentsOf(m_home.filePath("tictactoe/session.json"));
        QVERIFY(session.isEmpty() || fromJson(session).errors.isEmpty());
        QVERIFY(now.tallies == m_seen.tallies && now.lessonProgress == m_seen.lessonProgress
                && now.taskResults == m_seen.taskResults);
        m_seen = now;
    }

    static int gamesIn(const SaveData &data) { return static_cast<int>(data.games.size()); }

    void watchFor(int ms)
    {
        for (const QDeadlineTimer deadline(ms); !deadline.hasExpired(); QThread::usleep(500))
            inspect();
    }

private slots:
    void killLeavesAWholeStateAndLosesNoWrittenScore()
    {
        m_seen = fromJson(savedSample(formatVersion)).data;
        writeFile(m_home.filePath("tictactoe/save.json"), toJson(m_seen));
        qputenv("XDG_DATA_HOME", m_home.path().toLocal8Bit());
        qputenv("XDG_CONFIG_HOME", m_home.path().toLocal8Bit());
        QProcess hands;
        hands.start("xdotool",
                    QProcess::splitCommand(u"key --delay 3 --repeat 99999999 F2 1 4 2 5 3"));
        const auto stopHands = qScopeGuard([&hands] {
            hands.kill();
            hands.waitForFinished();
        });

        Random random(amount("STRESS_SEED", 1));
        const int kills = amount("STRESS_KILLS", 20);
        int locksLeft = 0;
        for (int kill = 0; kill < kills && !QTest::currentTestFailed(); ++kill) {
            QProcess game;
            game.start(QCoreApplication::applicationDirPath() + "/tictactoe", {});
            // One kill in ten lands during start-up. The rest wait until the game has saved again,
            // which shows that nothing left by the last kill stands in its way.
            const bool waitsForSave = randomBelow(10, random) != 0;
            const QDeadlineTimer patience(20'000);
            for (const SaveData before = m_seen; waitsForSave && m_seen == before; watchFor(1))
                QVERIFY2(!patience.hasExpired(), game.readAllStandardError());
            watchFor(static_cast<int>(randomBelow(waitsForSave ? 60 : 200, random)));

            QVERIFY2(!game.waitForFinished(0), game.readAllStandardError());
            game.kill();
            QVERIFY(game.waitForFinished());
            inspect();
            locksLeft += QFile::exists(m_home.filePath("tictactoe/save.json.lock"));
        }
        QVERIFY(!QFile::exists(m_home.filePath("tictactoe/save.json.damaged-1")));
        qInfo("%d kills, %d with the lock held, %d games on the score", kills, locksLeft,
              gamesIn(m_seen));
    }
};

QTEST_GUILESS_MAIN(TestKills)
#include "kills.moc"
