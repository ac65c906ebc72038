#include "app/shutdown.h"
#include "support/files.h"
#include "support/player.h"
#include "support/suite.h"

#include <QApplication>
#include <QLockFile>
#include <QProcess>

#include <csignal>

// Starts this same program again as the game, which wins and is then ended from outside while the
// write of that win is still waiting for the file.
void playAndBeEnded(const QString &how)
{
    Player player;
    saveOnTermination(player.window.get(), [&player] {
        player.window->saveWindowState();
        player.storage->flush();
    });
    QLockFile otherWindow(player.path("save.json.lock"));
    writeFile(player.path("save.json"), "{}");
    otherWindow.lock();
    player.resize({500, 600});
    player.type("14253");
    player.click("oBadge");
    player.type("Jo"); // with no Enter
    QTextStream(stdout) << '\t' << player.path("") << '\t' << Qt::flush;
    otherWindow.unlock(); // the writer looks again only after a pause

    if (how == "exit")
        std::exit(0);
    std::raise(how.toInt());
    QApplication::exec();
    std::_Exit(0); // with no destructor to do the saving
}

class TestShutdown : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet("ENDED_BY"))
            playAndBeEnded(qEnvironmentVariable("ENDED_BY"));
    }

    void winNameAndWindowAreSaved_data()
    {
        QTest::addColumn<QString>("how");
        QTest::newRow("display lost") << "exit";
#ifdef Q_OS_UNIX
        QTest::newRow("SIGTERM") << QString::number(SIGTERM);
        QTest::newRow("SIGHUP") << QString::number(SIGHUP);
#endif
    }

    void winNameAndWindowAreSaved()
    {
        QFETCH(QString, how);
#ifdef Q_OS_UNIX
        std::signal(SIGHUP, SIG_DFL); // in case the tests run under nohup
#else
        QSKIP("Windows ends a program by logging out");
#endif
        QProcess game;
        game.setEnvironment(QProcess::systemEnvironment() << "ENDED_BY=" + how);
        game.start(QCoreApplication::applicationFilePath(), {"tst_shutdown"});
        QVERIFY(game.waitForFinished());
        QCOMPARE(game.exitStatus(), QProcess::NormalExit);
        const QString folder = QString(game.readAllStandardOutput()).section('\t', 1, 1);
        QVERIFY(folder.contains("내 문서 folder"));
        // Only after the model has gone, since that writes the file once more.
        const auto tidy =
            qScopeGuard([&folder] { QDir(QDir::cleanPath(folder + "/..")).removeRecursively(); });
        const Parts saved(folder + "/save.json");
        QCOMPARE(saved.model.seats.nameAt(Seat::Right), "Jo");
        QCOMPARE(saved.match.score().wins, 1);
        QVERIFY(contentsOf(folder + "/preferences.ini").contains("geometry=@ByteArray"));
    }

    void loggingOutSavesAtOnce()
    {
        int saves = 0;
        QObject owner;
        saveOnTermination(&owner, [&saves] { ++saves; });
        // Only Qt can make a session manager, and nothing here looks at it.
        std::array<void *, 2> arguments{nullptr, &saves};
        const int signal =
            QMetaMethod::fromSignal(&QGuiApplication::commitDataRequest).methodIndex();
        QMetaObject::metacall(qApp, QMetaObject::InvokeMetaMethod, signal, arguments.data());
        QCOMPARE(saves, 1);
    }
};

ADD_SUITE(TestShutdown)
#include "tst_shutdown.moc"
