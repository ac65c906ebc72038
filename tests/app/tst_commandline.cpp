#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

// Runs the real program, with no display.
class TestCommandLine : public QObject
{
    Q_OBJECT

private slots:
    void answersWithoutAWindow_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("answer");
        QTest::newRow("help") << "--help" << 0 << "--lang <code>";
        QTest::newRow("version") << "--version" << 0 << "tictactoe " APP_VERSION;
        QTest::newRow("Qt's own options") << "-style fusion -reverse -v" << 0 << APP_VERSION;
        QTest::newRow("unknown option") << "--colour" << 2 << "colour";
        QTest::newRow("missing value") << "--lang" << 2 << "--lang";
        QTest::newRow("unknown language") << "--lang fr" << 2 << "'fr'. Expected: en, ko";
        QTest::newRow("stray argument") << "board.txt" << 2 << "board.txt";
        QTest::newRow("unknown opponent") << "--opponent cat" << 2 << "human, easy, medium";
        QTest::newRow("unknown side") << "--play-as z" << 2 << "Expected: x, o";
        QTest::newRow("negative delay") << "--delay -1" << 2 << "whole number";
        QTest::newRow("word for a seed") << "--seed abc" << 2 << "'abc'";
#ifdef Q_OS_LINUX
        QTest::newRow("help in Korean") << "--lang ko --help" << 0 << "도움말";
        QTest::newRow("no display") << "" << 1 << "Cannot open a window";
        QTest::newRow("no such platform") << "-platform nowhere" << 1 << "nowhere";
#endif
    }

    void answersWithoutAWindow()
    {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, answer);
        const QTemporaryDir home;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name :
             {"DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "LANGUAGE", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("XDG_RUNTIME_DIR", home.path());
        environment.insert("QT_COMMAND_LINE_PARSER_NO_GUI_MESSAGE_BOXES", "1");

        QProcess game;
        game.setProcessEnvironment(environment);
        game.start(QCoreApplication::applicationDirPath() + "/" APP_PATH,
                   QProcess::splitCommand(arguments));
        QVERIFY2(game.waitForFinished(), qPrintable(game.errorString()));
        QCOMPARE(game.exitStatus(), QProcess::NormalExit);
        QCOMPARE(game.exitCode(), status);
        const QString output =
            status == 0 ? game.readAllStandardOutput() : game.readAllStandardError();
        QVERIFY2(output.contains(answer), qPrintable(output));
        if (status != 0)
            QCOMPARE(output.count('\n'), 1);
    }
};

QTEST_GUILESS_MAIN(TestCommandLine)
#include "tst_commandline.moc"
