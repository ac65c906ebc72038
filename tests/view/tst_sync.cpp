#include "support/finaltestgames.h"
#include "support/playerspage.h"
#include "support/suite.h"

#include <QRegularExpression>

// Remove and Start over cover only what they saw, and each computer keeps its own seats.
class TestSync : public QObject
{
    Q_OBJECT

    static void earnMedal(const Player &player, const QString &name)
    {
        player.activate();
        player.setNames({name});
        playTestGames(player, 20);
        player.trigger("actionBack");
    }

    static bool hasMedal(const Player &player, const QString &name)
    {
        return !playerRows(player)
                    .filter(QRegularExpression('^' + name + R"(\..*Has the medal)"))
                    .isEmpty();
    }

    // What 1.4.0 showed for save-v6-played.json. It has guests from four runs. Amy was removed, Leo
    // started over, Mina's Start over was undone, and Zoe was a guest in the third run.
    static void checkPlayedSave(const Player &player)
    {
        static const QRegularExpression date(R"(, .*?(?=\. Games))");
        QStringList rows = playerRows(player);
        for (QString &row : rows)
            row.remove(date);
        QCOMPARE(rows,
                 (QStringList{
                     "Leo. Games played: 0. Stars: 0 of 5. Rules learnt: 1 of 5.",
                     "Mina. Games played: 1. Stars: 0 of 5. Rules learnt: 0 of 5. Has the medal.",
                     "Zoe. Games played: 1. Stars: 0 of 5. Rules learnt: 0 of 5.",
                     "Guest. Games played: 4. Stars: 0 of 5. Rules learnt: 1 of 5.",
                     "Second guest. Games played: 5. Stars: 0 of 5. Rules learnt: 0 of 5."}));
        QCOMPARE(player.label("scoreLabel"), "X wins 3 · O wins 0\nDraws 1");
        QCOMPARE(player.board(), "O../.X./...");
    }

private slots:
    void openingPlayersShowsWhatASyncProgramHasBrought()
    {
        const Player other;
        other.model->roster.addPlayers({"Lily"});
        other.model->storage.flush();
        const Player player;
        player.activate();
        player.model->storage.flush();
        writeFile(player.path("save.json"), contentsOf(other.path("save.json")));
        player.trigger("actionPlayers");
        QTRY_VERIFY(player.model->roster.findByName("Lily").has_value());
    }

    void removalInABackupRemovesNobodyHere()
    {
        const Player school;
        earnMedal(school, "Amy");
        const Player home;
        restoreBackup(home, saveBackup(school));
        confirmFor(home, "Amy", "removeButton");
        QCOMPARE(restoreBackup(school, saveBackup(home)),
                 "Everything in that backup was here already.");
        QVERIFY(hasMedal(school, "Amy"));
    }

    void backupHidesAndRenamesNothingThatIsHere()
    {
        const Player school;
        earnMedal(school, "Amy");
        school.setNames({"Amy", "Bo"});
        school.playGames({"14253"});
        const QStringList before = playerRows(school);

        const Player home;
        restoreBackup(home, saveBackup(school));
        home.setNames({"Amy", "Bo"});
        home.playGames({"14253"});
        home.match->prepareScoreReset().apply();
        home.model->pastGames.prepareClearing().apply();
        confirmFor(home, "Amy", "startOverButton");
        home.model->roster.rename(Person::fromName("Bo"), "Bob");

        restoreBackup(school, saveBackup(home));
        QCOMPARE(playerRows(school),
                 QStringList(before).replaceInStrings("played: 1", "played: 2"));
        // The game that came with the backup is still reset, and still off the list.
        QCOMPARE(school.score(), "Amy wins 1 · Bo wins 0");
        QCOMPARE(school.model->pastGames.newestFirst().size(), 1);
    }

    void laterBackupCarriesATestFurther()
    {
        const Player school;
        school.setNames({"Amy"});
        const Player home;
        playTestGames(school, 2);
        restoreBackup(home, saveBackup(school));
        school.activate();
        playTestGames(school, 3);
        restoreBackup(home, saveBackup(school));
        home.setNames({"Amy"});
        QCOMPARE(playTestGames(home, 20), 1);
    }

    void startOverDoesNotTakeAMedalThatItNeverSaw()
    {
        const Player a;
        a.setNames({"Mina"});
        const Player b;
        syncComputers(a, b);
        a.activate();
        a.playGames(QStringList(25, "14253"));
        confirmFor(a, "Mina", "startOverButton");
        earnMedal(b, "Mina");
        syncComputers(a, b);
        QVERIFY(hasMedal(a, "Mina") && hasMedal(b, "Mina"));
    }

    void medalEarnedWhileTheQuestionIsOpenStays_data()
    {
        QTest::addColumn<QString>("button");
        QTest::newRow("Remove") << "removeButton";
        QTest::newRow("Start over") << "startOverButton";
    }

    void medalEarnedWhileTheQuestionIsOpenStays()
    {
        QFETCH(QString, button);
        const Player first;
        first.setNames({"Amy"});
        editPlayers(first);
        first.click(button);
        QVERIFY(first.question().endsWith("Rules learnt: 0 of 5."));
        {
            Parts second(first.path("save.json"));
            giveProgress(second.model, progressOfAMedallist(), {Lesson::FinalTest});
        }
        first.storage->flush();
        first.answerQuestion(true);
        if (button == "removeButton")
            QCOMPARE(first.message(),
                     "Something has just changed in another window, so nobody has been removed.");
        QVERIFY(hasMedal(first, "Amy"));
    }

    void removedPlayerWhoEarnedAMedalElsewhereReturnsWhole()
    {
        Player a;
        a.setNames({"Amy"});
        const Player b;
        syncComputers(a, b);
        a.activate();
        a.setNames({"Aym"}); // a second record, which the other computer never gets
        a.playGames({"14253"});
        a.model->roster.rename(Person::fromName("Aym"), "Amy");
        confirmFor(a, "Amy", "removeButton");
        a.reopen();
        earnMedal(b, "Amy");
        syncComputers(a, b);
        const QString whole =
            "Amy. Games played: 1. Stars: 0 of 5. Rules learnt: 0 of 5. Has the medal.";
        QCOMPARE(playerRows(a).constFirst(), whole);
        QCOMPARE(playerRows(b).constFirst(), whole);
    }

    void removedPlayerWhoClaimedAGuestElsewhereReturnsWhole()
    {
        Player a;
        a.setNames({"Amy"});
        a.playGames({"14253"});
        const Player b;
        syncComputers(a, b);
        confirmFor(a, "Amy", "removeButton");
        a.reopen();
        earnMedal(b, "");
        b.seat("actionNameX", "Amy");
        b.answerQuestion(true);
        syncComputers(a, b);
        QCOMPARE(playerRows(a).constFirst(),
                 "Amy. Games played: 1. Stars: 0 of 5. Rules learnt: 0 of 5. Has the medal.");
    }

    void removingAGuestSparesWhoeverHasClaimedThem()
    {
        const Player a;
        a.model->roster.addPlayers({"Mina"});
        earnMedal(a, "");
        const Player b;
        syncComputers(a, b);
        confirmFor(b, playerRows(b).constLast().section(". Games", 0, 0), "removeButton");
        a.activate();
        a.seat("actionNameX", "Mina");
        a.answerQuestion(true);
        syncComputers(a, b);
        QVERIFY(hasMedal(a, "Mina") && hasMedal(b, "Mina"));
    }

    void returningPlayerKeepsTheMedalThatSheClaimed()
    {
        Player a;
        a.model->roster.addPlayers({"Amy"});
        earnMedal(a, "");
        const Player b;
        syncComputers(a, b);
        a.activate();
        a.seat("actionNameX", "Amy");
        a.answerQuestion(true);
        confirmFor(a, "Amy", "removeButton");
        a.reopen();
        b.activate();
        b.setNames({"Amy", "Bo"});
        b.playGames({"14253"});
        syncComputers(b, a);
        QVERIFY(hasMedal(a, "Amy") && hasMedal(b, "Amy"));
    }

    void backupBringsBackATestThatWasStartedOverAndBegunAgain()
    {
        const Player player;
        player.setNames({"Mina"});
        playTestGames(player, 5);
        const QString backup = saveBackup(player);
        confirmFor(player, "Mina", "startOverButton");
        playTestGames(player, 1);
        restoreBackup(player, backup, true);
        QCOMPARE(playTestGames(player, 20), 1);
    }

    void passThatTheLastVersionEarnedAgainArrivesWithABackup()
    {
        const QByteArray file =
            R"({"version": 6, "records": [{"id":"a","kind":"player","rev":1,"name":"Leo"},
            {"id":"a","kind":"restart","rev":3,"upto":2}, {"id":"a-proof","kind":"pass","rev":REV}]})";
        Player player;
        startWithSave(player, QByteArray(file).replace("REV", "2"));
        QVERIFY(!hasMedal(player, "Leo"));
        restoreFile(player, QByteArray(file).replace("REV", "4"));
        QVERIFY(hasMedal(player, "Leo"));
    }

    void twoComputersThatUpgradeOneFileEachKeepTheirGame()
    {
        Player a;
        Player b;
        startWithSave(a, fixture("save-v6-played.json"));
        a.type("467");
        a.type("23");
        startWithSave(b, fixture("save-v6-played.json"));
        b.type("9");
        a.activate();
        a.type("8");
        QVERIFY(a.match->game().board().isOver());
        syncComputers(a, b);
        b.reopen();
        QCOMPARE(b.board(), "O../.X./..X");
    }

    void removalThatBothHaveSeenErasesTheNameForGood()
    {
        Player a;
        earnMedal(a, "Amy");
        const Player b;
        syncComputers(a, b);
        const QByteArray old = contentsOf(b.path("save.json"));
        confirmFor(a, "Amy", "removeButton");
        syncComputers(a, b);
        writeFile(a.path("save (conflicted copy).json"), old);
        a.reopen();
        QCOMPARE(a.message(), "");
        QCOMPARE(playerRows(a) + playerRows(b), QStringList());
        QVERIFY(!contentsOf(a.path("save.json")).contains("Amy"));
        QVERIFY(!contentsOf(b.path("save.json")).contains("Amy"));
    }

    void fileOfTotalsBringsNobodyBack()
    {
        Player player;
        startWithSave(player, savedSample(4));
        confirmFor(player, "Junho", "removeButton");
        writeFile(
            player.path("save (conflicted copy).json"),
            R"({"version": 4, "learners": [{"name": "Junho", "course": {"lessons": {"proof": {"passed": true}}}}]})");
        player.reopen();
        QCOMPARE(player.model->roster.names(), (QStringList{"Dad", "Mina"}));
    }

    void restoringARemovedPlayerAsksFirstAndThenSaysWhatCameBack()
    {
        const Player player;
        earnMedal(player, "Amy");
        const QString backup = saveBackup(player);
        confirmFor(player, "Amy", "removeButton");
        QCOMPARE(restoreBackup(player, backup, false), "Nothing was added.");
        editPlayers(player);
        player.click("addCopyButton");
        player.chooseFile(backup);
        QVERIFY(!player.message().contains("Nothing"));
        player.answerQuestion(true);
        QCOMPARE(player.message(),
                 "Added from the backup. Players: 1. Games: 0. Lessons passed: 0. Medals: 1.");
    }

    void afterNoABackupAddsNothingOfThatPlayers()
    {
        const Player school;
        school.setNames({"Amy"});
        const Player home;
        restoreBackup(home, saveBackup(school));
        confirmFor(home, "Amy", "removeButton");
        earnMedal(school, "Amy");
        restoreBackup(home, saveBackup(school), false);
        QCOMPARE(playerRows(home), QStringList());
    }

    void nameThatIsAlsoAWordOfTheFormatSparesOldCopies()
    {
        Player player;
        startWithSave(player, savedSample(6));
        for (const char *name : {"Mark", "Easy", "X", "Player"}) {
            player.setNames({name});
            confirmFor(player, name, "removeButton");
            QVERIFY(!player.model->roster.findByName(name));
            QCOMPARE(contentsOf(player.path("save.json.older-1")), savedSample(6));
        }
    }

    void eachComputerKeepsItsOwnSeatsAndGame()
    {
        Player minas;
        minas.setNames({"Mina"});
        minas.type("51");
        Player dads;
        syncComputers(minas, dads);
        minas.quit();
        dads.reopen();
        QCOMPARE(dads.board(), ".../.../...");
        dads.setNames({"Dad"});
        dads.playGames({"14253", "9"});
        dads.quit();
        writeFile(minas.path("save.json"), contentsOf(dads.path("save.json")));
        minas.reopen();
        QCOMPARE(minas.status(), "Mina's turn (X)");
        QCOMPARE(minas.board(), "O../.X./...");
    }

#ifdef Q_OS_UNIX
    void sessionStaysOutOfTheSyncedFolder()
    {
        Player player;
        player.quit();
        const QString synced = player.home() + "/synced";
        writeFile(synced + "/save.json", toJson({}));
        QVERIFY(QFile::link(synced + "/save.json", player.path("save.json")));
        player.reopen();
        player.type("5");
        player.quit();
        QCOMPARE(QDir(synced).entryList(QDir::Files), QStringList{"save.json"});
        QCOMPARE(currentMoves(recordsIn(player.path("session.json"))), Cells{5});
    }
#endif

    void damagedOrMissingSessionCostsOnlyTheSeats()
    {
        Player player;
        earnMedal(player, "Amy");
        player.quit();
        writeFile(player.path("session.json"), "junk");
        player.reopen();
        QVERIFY(player.message().endsWith("session.json.damaged-1"));
        QCOMPARE(player.status(), "Player X's turn");
        QVERIFY(hasMedal(player, "Amy"));
    }

    void saveThatTheLastVersionPlayedOpensWhole()
    {
        Player player;
        startWithSave(player, fixture("save-v6-played.json"));
        checkPlayedSave(player);
        player.reopen();
        checkPlayedSave(player);
        QVERIFY(player.model->progressReader.hasPassed(Person::fromName("Leo"), Lesson::Block));
        QCOMPARE(playTestGames(player, 20), 4);
    }

    void twoComputersThatUpgradeOneFileCountNothingTwice()
    {
        Player a;
        Player b;
        startWithSave(a, fixture("save-v6-played.json"));
        startWithSave(b, fixture("save-v6-played.json"));
        syncComputers(a, b);
        checkPlayedSave(a);
        checkPlayedSave(b);
    }

    // It was made before Zoe was named, before either Start over, and before Amy was removed.
    void earlierBackupOfThatPlayCountsNothingTwice_data()
    {
        QTest::addColumn<bool>("isConflictedCopy");
        QTest::newRow("restored") << false;
        QTest::newRow("left by a sync program") << true;
    }

    void earlierBackupOfThatPlayCountsNothingTwice()
    {
        QFETCH(bool, isConflictedCopy);
        Player player;
        startWithSave(player, fixture("save-v6-played.json"));
        if (isConflictedCopy) {
            writeFile(player.path("save-LAPTOP.json"), fixture("backup-v6-played.json"));
            player.reopen();
        } else {
            editPlayers(player);
            player.click("addCopyButton");
            player.chooseFile(FIXTURES "/backup-v6-played.json");
            QVERIFY(player.question().endsWith(": Amy, Leo. Bring back what they had?"));
            player.answerQuestion(false);
        }
        checkPlayedSave(player);
    }

    void removalThatTheLastVersionUndidStaysUndone()
    {
        Player player;
        startWithSave(player, savedSample(6).replace(R"("rev":19,"removed":true)",
                                                     R"("rev":22,"name":"Amy")"));
        writeFile(player.path("save-LAPTOP.json"), savedSample(6));
        player.reopen();
        QVERIFY(player.model->roster.findByName("Amy"));
    }
};

ADD_SUITE(TestSync)
#include "tst_sync.moc"
