#include "support/boards.h"
#include "support/finaltestgames.h"
#include "support/playerspage.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QListView>

// Backups, old files and other computers' files add what they know, and take nothing away.
class TestBackups : public QObject
{
    Q_OBJECT

    static void loseToTheComputer(const Player &player)
    {
        player.activate();
        player.match->choose(Opponent::Perfect, PlayAs::X);
        for (; !player.match->game().board().isOver(); player.awaitComputer())
            player.answer(false);
    }

    static QByteArray oldGuest(int wins, bool hasMedal)
    {
        const QByteArray medal =
            R"(, "learners": [{"name": "", "course": {"lessons": {"proof": {"passed": true}}}}])";
        return R"({"version": 4, "named": [], "scores": {"easy": {"wins": )"
               + QByteArray::number(wins) + "}}" + (hasMedal ? medal : "") + "}";
    }

private slots:
    void classIsCarriedToAnotherComputer()
    {
        const Player school;
        school.model->roster.addPlayers({"Ann", "Bo", "Cy"});
        school.setNames({"Ann", "Bo"});
        school.playGames({"14253", "142596"});
        playTestGames(school, 20);
        const QString copy = saveBackup(school);

        Player home;
        home.setNames({"Bo", "Dad"});
        home.playGames({"14253"});
        QCOMPARE(restoreBackup(home, copy),
                 "Added from the backup. Players: 2. Games: 2. Lessons passed: 0. Medals: 1.");
        QCOMPARE(restoreBackup(home, copy), "Everything in that backup was here already.");
        home.reopen();
        QCOMPARE(home.score(), "Bo wins 1 · Dad wins 0");
        home.setNames({"Ann", "Bo"});
        QCOMPARE(home.score(), "Ann wins 1 · Bo wins 1");
        QVERIFY(showsMedal(home));
    }

    void copyBringsBackWhatASlipTookIfThatIsWanted_data()
    {
        QTest::addColumn<QString>("slip");
        QTest::newRow("removed") << "removeButton";
        QTest::newRow("started over") << "startOverButton";
    }

    void copyBringsBackWhatASlipTookIfThatIsWanted()
    {
        QFETCH(QString, slip);
        const Player player;
        player.setNames({"Mina"});
        playTestGames(player, 20);
        const QString copy = saveBackup(player);
        player.trigger("actionPlayers");
        player.click("editButton");
        player.click(slip);
        player.answerQuestion(true);
        for (const bool isWanted : {false, true}) {
            player.click("addCopyButton");
            player.chooseFile(copy);
            QVERIFY(player.question().endsWith("started over: Mina. Bring back what they had?"));
            player.answerQuestion(isWanted);
            QCOMPARE(player.model->progressReader.hasPassed(personIn(*player.model, "Mina"),
                                                            Lesson::FinalTest),
                     isWanted);
        }
        QCOMPARE(restoreBackup(player, copy), "Everything in that backup was here already.");
    }

    void someOtherFileGetsAPlainAnswer()
    {
        const Player player;
        for (const char *file :
             {"Dear parents,", R"({"items": [1, 2]})", "[1,2,3]", "{}", "7", "",
              R"({"name": "x", "version": "1.0.0"})", R"({"records": [{"a": 1}]})"}) {
            QCOMPARE(restoreFile(player, file),
                     "Nothing was added. That file isn't a Tic-Tac-Toe backup.");
        }
        QVERIFY(restoreFile(player, savedSample(2).replace("\"swap\"", "swap"))
                    .endsWith("or it is damaged. It stops being JSON at line 10."));
        QVERIFY(restoreFile(player, R"({"version": 99})").contains("A newer version"));
        QCOMPARE(player.storage->data().players.size(), 0);
    }

    void fileOfMillionsOfTinyValuesIsSetAsideUnparsed_data()
    {
        QTest::addColumn<QByteArray>("value");
        QTest::newRow("numbers") << QByteArray("0,");
        QTest::newRow("objects") << QByteArray("{},");
        QTest::newRow("lines") << QByteArray("\n");
    }

    void fileOfMillionsOfTinyValuesIsSetAsideUnparsed()
    {
        QFETCH(QByteArray, value);
        const QByteArray file =
            R"({"version": 7, "records": [)" + value.repeated(20'971'520 / value.size()) + "0]}";
        Player player;
        startWithSave(player, file);
        QVERIFY(player.message().startsWith(
            "The saved file was damaged. It does not hold Tic-Tac-Toe games."));
        QVERIFY(contentsOf(player.path("save.json.damaged-1")) == file);
    }

    void fiveTestGamesOutlastOtherNews_data()
    {
        QTest::addColumn<QString>("news");
        for (const char *news :
             {"a guest's loss", "a loss elsewhere", "a test begun elsewhere", "an old copy"})
            QTest::newRow(news) << news;
    }

    void fiveTestGamesOutlastOtherNews()
    {
        QFETCH(QString, news);
        Player player;
        startWithSave(player, savedSample(4));
        player.model->course.prepareStartOver(player.model->course.learner()).apply();
        Player elsewhere;
        restoreBackup(elsewhere, saveBackup(player));
        elsewhere.setNames({"Mina"});
        player.activate();
        playTestGames(player, 5);
        player.trigger("actionBack");

        if (news == "a guest's loss") {
            player.setNames({});
            loseToTheComputer(player);
            player.model->roster.rename(player.model->course.learner(), "Mina");
        } else if (news == "an old copy") {
            restoreFile(player, savedSample(4));
        } else {
            for (int game = 0; game < 30; ++game) { // so that its revisions are the higher
                loseToTheComputer(elsewhere);
                elsewhere.press(Qt::Key_F2);
            }
            playTestGames(elsewhere, news == "a loss elsewhere" ? 0 : 1);
            restoreBackup(player, saveBackup(elsewhere));
        }
        QCOMPARE(player.model->seats.nameAt(Seat::Left), "Mina");
        QCOMPARE(playTestGames(player, 20), 1);
    }

    void oldGuestsOfTwoComputersAreTwoPeople()
    {
        Player first;
        Player second;
        startWithSave(first, oldGuest(20, false));
        first.seat("actionNameX", "Junho");
        first.answerQuestion(true);
        startWithSave(second, oldGuest(7, true));
        second.seat("actionNameX", "Mina");
        second.answerQuestion(true);
        restoreBackup(first, saveBackup(second));
        first.trigger("actionOpponent_easy");
        QCOMPARE(first.score(), "Junho wins 20 · Frog wins 0");
        QVERIFY(!showsMedal(first));
        first.seat("actionNameX", "Mina");
        QCOMPARE(first.score(), "Mina wins 7 · Frog wins 0");
        QVERIFY(showsMedal(first));
    }

    void oldCopyUndoesNoReset_data()
    {
        QTest::addColumn<bool>("wasResetLongAgo");
        QTest::newRow("reset in the old version") << true;
        QTest::newRow("reset since") << false;
    }

    void oldCopyUndoesNoReset()
    {
        QFETCH(bool, wasResetLongAgo);
        const QByteArray file = R"({"version": 4, "names": {"first": "Mina"}, "named": [
            {"opponent": "easy", "names": {"first": "Mina"}, "wins": W, "resets": R}]})";
        const auto with = [&file](const char *wins, const char *resets) {
            return QByteArray(file).replace("W", wins).replace("R", resets);
        };
        Player player;
        startWithSave(player, wasResetLongAgo ? with("0", "1") : with("8", "0"));
        player.trigger("actionOpponent_easy");
        if (!wasResetLongAgo)
            player.match->prepareScoreReset().apply();
        restoreFile(player, with("10", "0"));
        QCOMPARE(player.match->score(), Score());
    }

    void oldCopyLowersNoTotal()
    {
        Player player;
        startWithSave(player, R"({"version": 4, "names": {"first": "Mina"}, "named": [
            {"opponent": "easy", "names": {"first": "Mina"}, "wins": 10}]})");
        restoreFile(player, R"({"version": 4, "named": [
            {"opponent": "easy", "names": {"first": "Mina"}, "wins": 3, "resets": 1}]})");
        QCOMPARE(scoreIn(*player.model, "Mina", "easy").wins, 10);
    }

    void guestsOfEachOldCopyStayApart()
    {
        const Player player;
        player.playGames({"14253"});
        restoreFile(player, oldGuest(20, false));
        restoreFile(player, oldGuest(7, true));
        restoreFile(player, oldGuest(20, false));
        const QStringList rows = playerRows(player);
        QCOMPARE(rows.size(), 2 + 2);
        QCOMPARE(rows.filter("Games played: 20. Stars: 1 of 5. Rules learnt: 0 of 5.").size(), 1);
        QCOMPARE(
            rows.filter("Games played: 7. Stars: 1 of 5. Rules learnt: 0 of 5. Has the").size(), 1);
    }

    void oldTotalsThatMayCountTwiceAreSaidTo()
    {
        const QByteArray file =
            R"({"version": 3, "names": {"first": "Mina"}, "scores": {"easy": {"wins": 6}}})";
        Player player;
        startWithSave(player, file);
        QVERIFY(restoreFile(player, QByteArray(file).replace("Mina", "Junho"))
                    .contains("kept only totals, so some games may count twice"));
        QCOMPARE(scoreIn(*player.model, "Mina", "easy").wins, 6);
    }

    void todaysGamesStayAboveACopyFullOfOlderOnes()
    {
        const Player june;
        june.playGames(QStringList(120, "14253"));
        const QByteArray today =
            QDateTime::currentDateTimeUtc().date().toString(Qt::ISODate).toUtf8();
        const QByteArray copy = contentsOf(saveBackup(june)).replace(today, "2020-06-15");
        Player player;
        player.playGames(QStringList(3, "123546879"));
        player.reopen();
        restoreFile(player, copy);
        player.trigger("actionPastGames");
        const auto *list = player.find<QListView>("gameList");
        QVERIFY(list->model()->index(2, 0).data().toString().startsWith("It's a draw!"));
        QVERIFY(list->model()->index(3, 0).data().toString().startsWith("Player X wins!"));
        player.click("clearButton");
        QVERIFY(player.question().contains("They stay in the saved file"));
        player.answerQuestion(false);
    }

    void conflictedCopyIsTakenIn_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("Dropbox") << "save (Mina's conflicted copy 2026-12-30).json";
        QTest::newRow("Nextcloud") << "save (conflicted copy 2026-12-30 101500).json";
        QTest::newRow("Syncthing") << "save.sync-conflict-20261230-101500-ABCDEFG.json";
        QTest::newRow("iCloud Drive") << "save 2.json";
        QTest::newRow("OneDrive") << "save-LAPTOP-4F2K.json";
    }

    void conflictedCopyIsTakenIn()
    {
        QFETCH(QString, name);
        const Player elsewhere;
        elsewhere.setNames({"Ann", "Bo"});
        elsewhere.playGames(QStringList(3, "14253"));
        const QByteArray theirs = contentsOf(saveBackup(elsewhere));
        Player player;
        player.setNames({"Ann", "Bo"});
        player.playGames(QStringList(3, "14253"));
        writeFile(player.path(name), theirs);
        player.reopen();
        QCOMPARE(player.score(), "Ann wins 6 · Bo wins 0");
        player.reopen();
        QCOMPARE(player.score(), "Ann wins 6 · Bo wins 0");
        QCOMPARE(player.message(), "");
        QCOMPARE(contentsOf(player.path(name)), theirs);
    }

    void fileSavedAsAnsiIsNamedAndSetAside()
    {
        Player player;
        player.setNames({"José"});
        player.playGames({"14253"});
        const QByteArray ansi = QString(contentsOf(saveBackup(player))).toLatin1();
        startWithSave(player, ansi);
        QVERIFY(player.message().contains("as the file is not saved as UTF-8"));
        QCOMPARE(contentsOf(player.path("save.json.damaged-1")), ansi);
        QCOMPARE(scoreIn(*player.model, player.model->roster.names().constFirst()).wins, 1);
    }

    void indentedFileWithOneSlipKeepsEveryPlayer_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::newRow("a last comma") << QByteArray("\"\n    ],") << QByteArray("\",\n    ],");
        QTest::newRow("a comment")
            << QByteArray("\"records\": [") << QByteArray("\"records\": [\n// Class 2B");
        QTest::newRow("a comment at a line's end")
            << QByteArray("\"records\": [") << QByteArray("\"records\": [ // 2B");
        QTest::newRow("a lost comma") << QByteArray("},\n") << QByteArray("}\n");
    }

    void indentedFileWithOneSlipKeepsEveryPlayer()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QByteArray file = QJsonDocument::fromJson(savedSample(formatVersion)).toJson();
        QVERIFY(file.contains(from));
        file.replace(file.indexOf(from), from.size(), to);
        QCOMPARE(fromJson(file).data, fromJson(savedSample(formatVersion)).data);
        Player player;
        startWithSave(player, file);
        QCOMPARE(player.model->roster.names(), (QStringList{"Mina", "준호"}));
        QVERIFY(player.message().contains("Everything readable has been kept"));
    }

    void fileWithNothingSoundIsNotSaidToBeKept()
    {
        Player player;
        startWithSave(player, "junk");
        QVERIFY(player.message().contains("Nothing in it could be read."));
    }
};

ADD_SUITE(TestBackups)
#include "tst_backups.moc"
