#include "model/storage/keys.h"
#include "support/files.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLibraryInfo>
#include <QProcess>
#include <QTemporaryDir>

// Runs the real program, with no display.
class TestOptions : public QObject
{
    Q_OBJECT

    static QString gamePath() { return QCoreApplication::applicationDirPath() + "/" APP_PATH; }

#ifdef Q_OS_LINUX
    // The game keeps all its files in that folder.
    static QProcessEnvironment environmentWith(const QTemporaryDir &home)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", home.path());
        environment.insert("XDG_CONFIG_HOME", home.path());
        return environment;
    }

    // The game that the program has saved once it is ready, and that long after.
    static QJsonObject savedGame(const QString &arguments, const QByteArray &file,
                                 const std::function<bool(const QJsonObject &)> &isReady,
                                 int thenMs = 0)
    {
        const QTemporaryDir home;
        const QString path = home.filePath("tictactoe/save.json");
        writeFile(path, file);
        QProcess game;
        game.setProcessEnvironment(environmentWith(home));
        game.start(gamePath(), QProcess::splitCommand(QString("-platform offscreen " + arguments)));
        const auto read = [&home] {
            const SaveData saved =
                fromJson(contentsOf(home.filePath("tictactoe/session.json"))).data;
            const MatchSettings terms = saved.sessionState().settings;
            QJsonArray moves;
            for (const Cell cell : currentMoves(saved))
                moves << cell;
            return QJsonObject{{"opponent", keyFor(opponentKeys, terms.opponent)},
                               {"side", keyFor(playAsKeys, terms.playAs)},
                               {"player", keyFor(markKeys, terms.leftMark)},
                               {"moves", moves}};
        };
        const bool isReached = QTest::qWaitFor([&] { return isReady(read()); }, 20'000);
        QTest::qWait(thenMs);
        game.kill();
        game.waitForFinished();
        return isReached ? read() : QJsonObject();
    }
#endif

private slots:
#ifdef Q_OS_LINUX
    void opponentSideAndSeedStartARepeatableGame()
    {
        const auto gameWith = [](int seed) {
            return savedGame(QString("--opponent Easy --play-as o --delay 0 --seed %1").arg(seed),
                             savedSample(2), [](const QJsonObject &game) {
                                 return game["moves"].toArray().size() == 1;
                             });
        };
        const QJsonObject game = gameWith(3);
        QCOMPARE(game["opponent"].toString(), "easy");
        QCOMPARE(game["player"].toString(), "o");
        QCOMPARE(gameWith(3), game);
        QVERIFY(gameWith(5)["moves"] != game["moves"]);
    }

    void delayHoldsTheComputerBack()
    {
        const auto isEasy = [](const QJsonObject &game) { return game["opponent"] == "easy"; };
        // It looks again after twice the usual pause.
        const QJsonObject game =
            savedGame("--opponent easy --play-as o --delay 600000", savedSample(2), isEasy, 800);
        QCOMPARE(game.value("moves"), QJsonValue(QJsonArray()));
    }

    void sideLeavesAGameBetweenTwoPeopleAlone()
    {
        const QByteArray twoPeople = savedSample(2).replace(R"("hard",)", R"("human",)");
        const auto isO = [](const QJsonObject &game) { return game["side"] == "o"; };
        QCOMPARE(savedGame("--play-as o", twoPeople, isO).value("moves"),
                 QJsonValue(QJsonArray{5, 1, 9}));
    }

    void libraryInTheCurrentFolderIsNotLoaded()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("libc.so.6"), "not a library");
        QProcess game;
        game.setWorkingDirectory(folder.path());
        game.start(gamePath(), {"--version"});
        QVERIFY(game.waitForFinished());
        QVERIFY2(game.exitCode() == 0, game.readAllStandardError());
    }

    // Qt warns of a style that it lacks, which shows whose choice it has tried.
    void onlyTheStyleOptionOverridesFusion()
    {
        const auto warningsWith = [](const QStringList &arguments) {
            const QTemporaryDir home;
            QProcessEnvironment environment = environmentWith(home);
            environment.insert("QT_FORCE_STDERR_LOGGING", "1");
            environment.insert("QT_STYLE_OVERRIDE", "desktops-choice");
            QProcess game;
            game.setProcessEnvironment(environment);
            game.start(gamePath(),
                       QStringList{"-platform", "offscreen", "--opponent", "easy"} + arguments);
            const bool hasStarted = QTest::qWaitFor(
                [&] { return QFile::exists(home.filePath("tictactoe/session.json")); }, 20'000);
            game.kill();
            game.waitForFinished();
            return hasStarted ? std::optional(game.readAllStandardError()) : std::nullopt;
        };
        QVERIFY(!warningsWith({}).value().contains("desktops-choice"));
        QVERIFY(warningsWith({"-style", "users-choice"}).value().contains("users-choice"));
    }

#ifdef QT_SHARED
    void qtsOwnWordsAreFoundUnderTheNameThatWindeployqtGives()
    {
        const QTemporaryDir folder;
        const QString original =
            QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_de.qm";
        QVERIFY(QFile::copy(original, folder.filePath("qt_de.qm")));
        QVERIFY(QFile::copy(gamePath(), folder.filePath("game")));
        writeFile(folder.filePath("qt.conf"), "[Paths]\nTranslations=.\n");
        QProcess game;
        game.start(folder.filePath("game"), {"--lang", "de", "--help"});
        QVERIFY(game.waitForFinished());
        QVERIFY(game.readAllStandardOutput().startsWith("Aufruf:"));
    }
#endif
#endif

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
        QTest::newRow("unknown language")
            << "--lang fr" << 2 << "'fr'. Expected: en, de, es, ja, ko, zh_CN";
        QTest::newRow("stray argument") << "board.txt" << 2 << "board.txt";
        QTest::newRow("unknown opponent") << "--opponent cat" << 2 << "human, beginner, easy";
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
        game.start(gamePath(), QProcess::splitCommand(arguments));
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

ADD_SUITE(TestOptions)
#include "tst_options.moc"
