#include "model/players/names.h"
#include "support/learners.h"
#include "support/player.h"
#include "support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QCompleter>
#include <QLineEdit>
#include <QListView>

// Every game and medal belongs to whoever earned it.
class TestPlayersScreen : public QObject
{
    Q_OBJECT

    static QStringList rows(const Player &player)
    {
        return player.rows("playerList", Qt::AccessibleTextRole);
    }

    static void edit(const Player &player)
    {
        player.trigger("actionPlayers");
        player.click("editButton");
    }

    static void earnMedal(const Player &player)
    {
        giveProgress(*player.model, progressOfAMedallist(),
                     {Lesson::Win, Lesson::Block, Lesson::FinalTest});
    }

    static QAbstractItemView *offeredNames()
    {
        return qobject_cast<QAbstractItemView *>(QApplication::activePopupWidget());
    }

    static void clickOffered(const Player &player, int row)
    {
        QAbstractItemView *list = offeredNames();
        QVERIFY(list);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(row, 0)).center());
        player.activate();
    }

private slots:
    void nameThatNormalisingLengthensKeepsItsWins()
    {
        Player player;
        player.seat("actionNameX", QString::fromStdU32String(U"জ\u09dfন্ত চট্টোপাধ্যা\u09df"));
        player.playGames(QStringList(5, "14253"));
        player.reopen();
        QCOMPARE(player.match->score(), (Score{5, 0, 0}));
        QCOMPARE(player.message(), "");
        QCOMPARE(QDir(player.path("")).entryList({"save.json*"}), QStringList{"save.json"});
    }

    void limitCountsLettersAsTheyAreSeen()
    {
        const Player player;
        const QString family = "👨‍👩‍👧";
        player.seat("actionNameX", family.repeated(maxNameLength));
        QCOMPARE(player.model->seats.nameAt(Seat::Left), family.repeated(maxNameLength));
        player.seat("actionNameO", QString(maxNameLength + 1, 'a'));
        QCOMPARE(player.message(), "A name can have at most 50 letters.");
        QCOMPARE(player.model->seats.nameAt(Seat::Right), "");
    }

    void guestKeepsWhatWasEarnedUnderTheFirstNameOnly()
    {
        Player player;
        player.playGames(QStringList(4, "14253"));
        player.seat("actionNameX", "Mina");
        QCOMPARE(player.status(), "Mina wins!");
        player.reopen();
        player.seat("actionNameX", "Junho");
        QCOMPARE(player.score(), "Junho wins 0 · Player O wins 0");
        player.seat("actionNameX", "Mina");
        QCOMPARE(player.score(), "Mina wins 4 · Player O wins 0");
        player.seat("actionNameX", "");
        QCOMPARE(player.score(), "X wins 0 · O wins 0");
    }

    void everyWayOfWritingANameIsThatPerson()
    {
        const Player player;
        player.seat("actionNameX", "Ken");
        player.playGames({"14253"});
        for (const QString &typed :
             {QString("Ｋｅｎ"), QString(" kEN "), QString::fromStdU32String(U"K\u200ben")}) {
            player.seat("actionNameX", "");
            player.seat("actionNameX", typed);
            QCOMPARE(player.score(), "Ken wins 1 · Player O wins 0");
        }
        QCOMPARE(foldedName("Strauß"), foldedName("STRAUSS"));
        QVERIFY(foldedName("Zoë") != foldedName("Zoe"));
    }

    void someoneCalledEasyIsNotTheLevel()
    {
        const Player player;
        player.setNames({"Mina", "easy"});
        player.playGames({"14253"});
        player.match->choose(Opponent::Easy, PlayAs::X);
        QCOMPARE(player.match->score(), Score());
    }

    void medalsPageTakesItsOwnersNameAndClosesForAnother()
    {
        const Player player;
        earnMedal(player);
        player.trigger("actionFinalTest");
        for (const QString &name : {QString("Mina"), QString("Junho")}) {
            player.trigger("actionPractice");
            player.click("learnerButton");
            player.enterName(name);
            player.click("backButton");
            if (name == "Mina")
                QCOMPARE(player.label("heading"), "Mina can't be beaten!");
        }
        QCOMPARE(player.screen(), "PlayScreen");
    }

    void redoAfterAnExchangeLeavesEachTheirMarks_data()
    {
        QTest::addColumn<int>("undos");
        QTest::newRow("one move") << 1;
        QTest::newRow("every move") << 4;
    }

    void redoAfterAnExchangeLeavesEachTheirMarks()
    {
        QFETCH(int, undos);
        const Player player;
        player.setNames({"Mina", "Junho"});
        player.type("1425");
        for (int count = 0; count < undos; ++count)
            player.trigger("actionUndo");
        player.seat("actionNameX", "Junho");
        for (int count = 0; count < undos; ++count)
            player.trigger("actionRedo");
        player.type("3");
        QCOMPARE(player.status(), "Mina wins!");
        QCOMPARE(player.score(), "Junho wins 0 · Mina wins 1");
    }

    void gameThatIsBroughtBackChangesNoSeat()
    {
        const Player player;
        player.setNames({"Mina", "Junho"});
        player.playGames({"1425", ""});
        player.seat("actionNameX", "Junho");
        player.trigger("actionUndo");
        player.type("3");
        QCOMPARE(player.score(), "Junho wins 0 · Mina wins 1");
    }

    void badgeShowsTheKnownNamesAtOnce()
    {
        const Player player;
        player.click("oBadge");
        QVERIFY(!offeredNames()); // the first screen stays as it is
        player.enterName("Junho");
        player.setNames({"Mina", "Dad"});
        player.click("oBadge");
        clickOffered(player, 1);
        QCOMPARE(player.score(), "Mina wins 0 · Junho wins 0");

        player.click("oBadge");
        player.press(Qt::Key_Down);
        player.press(Qt::Key_Return);
        player.activate();
        QCOMPARE(player.score(), "Mina wins 0 · Dad wins 0");
        QCOMPARE(player.board(), ".../.../...");
    }

    void listIsOneClickFromACardAndSeatsSomeoneThere_data() { Player::addDevices(); }
    void listIsOneClickFromACardAndSeatsSomeoneThere()
    {
        QFETCH(bool, byMouse);
        const Player player;
        player.setNames({"Junho", "Mina"});
        player.setNames({"Dad", "Mina"});
        player.use("oBadge", byMouse);
        Player::settle();
        if (byMouse) {
            clickOffered(player, 3);
        } else {
            player.press(Qt::Key_Up);
            player.press(Qt::Key_Return);
            player.activate();
        }
        QCOMPARE(player.status(), "Players: 3");
        QCOMPARE(player.focus(), "playerList");
        if (byMouse) {
            player.pick("Junho");
        } else {
            player.type("j");
            player.press(Qt::Key_Return);
        }
        QCOMPARE(player.score(), "Dad wins 0 · Junho wins 0");
    }

    void lessonsSayWhoseTheyAreOnceNamesAreKnown()
    {
        const Player player;
        player.trigger("actionPractice");
        QCOMPARE(player.label("titleLabel"), "Lessons");
        player.setNames({"", "Junho"});
        QCOMPARE(player.label("titleLabel"), "The guest's lessons");
        player.click("learnerButton");
        clickOffered(player, 0);
        QCOMPARE(player.label("titleLabel"), "Junho's lessons");
    }

    void renameKeepsEverything_data() { Player::addDevices(); }
    void renameKeepsEverything()
    {
        QFETCH(bool, byMouse);
        Player player;
        player.setNames({"Mnia", "Junho"});
        player.playGames({"14253", "123546879"});
        earnMedal(player);
        player.pressShortcutOf("actionPlayers");
        player.use("editButton", byMouse);
        player.use("renameButton", byMouse);
        player.enterName("Mina");
        QVERIFY(player.heard().join(' ').contains("Mnia is now called Mina."));
        player.reopen();
        QCOMPARE(player.score(), "Mina wins 1 · Junho wins 0");
        player.trigger("actionPlayers");
        QCOMPARE(
            rows(player),
            (QStringList{
                "Junho. Games played: 2. Stars: 0 of 5. Rules learnt: 0 of 5.",
                "Mina. Games played: 2. Stars: 0 of 5. Rules learnt: 2 of 5. Has the medal."}));
    }

    void renamingToAKnownNameJoinsTheTwoAfterSayingSo()
    {
        const Player player;
        player.setNames({"Mina", "Dad"});
        player.playGames({"14253", ""});
        player.setNames({"Mnia", "Dad"});
        player.playGames({"14253", "14253"});
        earnMedal(player);
        edit(player);
        const QStringList apart = rows(player);
        for (const bool isYes : {false, true}) {
            QCOMPARE(rows(player), apart);
            player.click("renameButton");
            player.enterName("mina");
            QVERIFY(player.question().contains("of Mnia will then belong to Mina"));
            player.answerQuestion(isYes);
        }
        QCOMPARE(rows(player).mid(1),
                 QStringList{
                     "Mina. Games played: 3. Stars: 0 of 5. Rules learnt: 2 of 5. Has the medal."});
        QCOMPARE(player.match->score(), (Score{3, 0, 0}));
        player.click("undoButton");
        QCOMPARE(rows(player), apart);
    }

    void joiningTheTwoWhoAreSeatedSeatsAGuest()
    {
        const Player player;
        player.setNames({"Mina", "Mnia"});
        player.model->roster.rename(personIn(*player.model, "Mnia"), "Mina");
        QCOMPARE(player.score(), "Mina wins 0 · Player O wins 0");
    }

    void noKeyDestroysAnythingUnasked()
    {
        const Player player;
        player.setNames({"Mina", "Junho"});
        earnMedal(player);
        player.trigger("actionPlayers");
        const QStringList before = rows(player);
        QVERIFY(!player.isVisible("removeButton") && !player.isVisible("startOverButton"));
        player.type("Mix");
        for (const Qt::Key key : {Qt::Key_Backspace, Qt::Key_Delete})
            player.press(key);
        QCOMPARE(player.question(), "");
        player.click("editButton");
        player.pick("Mina");
        player.press(Qt::Key_Backspace);
        QCOMPARE(player.question(),
                 "Remove Mina? Their name, scores, stars, lessons and medal will go.\n\n"
                 "Games played: 0. Stars: 0 of 5. Rules learnt: 2 of 5. Has the medal.");
        QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
        player.activate();
        QCOMPARE(rows(player), before);
    }

    void removeErasesTheNameAndUndoBringsAllBack()
    {
        const Player player;
        player.setNames({"Mina", "Junho"});
        player.playGames({"14253"});
        earnMedal(player);
        player.storage->flush();
        const QByteArray older = contentsOf(player.path("save.json"));
        edit(player);
        const QStringList before = rows(player);
        player.click("removeButton");
        player.answerQuestion(true);
        writeFile(player.path("save.json"), older);
        player.storage->flush();
        QVERIFY(!contentsOf(player.path("save.json")).toLower().contains("mina"));
        QCOMPARE(rows(player), before.mid(0, 1));

        player.pressShortcutOf("actionUndo");
        QCOMPARE(rows(player), before);
        QCOMPARE(player.model->seats.names(), (PlayerNames{"", "Junho"}));
    }

    void removedNameIsInNoFileThatTheGameMade()
    {
        Player player;
        for (const QByteArray &file :
             {savedSample(4), savedSample(4).chopped(9), savedSample(2).chopped(9)}) {
            player.quit();
            writeFile(player.path("save.json.new"), file);
            QFile::remove(player.path("save.json"));
            QFile::rename(player.path("save.json.new"), player.path("save.json"));
            player.reopen();
        }
        player.setNames({"Mina"});
        edit(player);
        player.click("removeButton");
        QVERIFY(player.question().contains("They will be deleted"));
        QVERIFY(player.question().endsWith("save.json.damaged-1, save.json.older-1"));
        player.answerQuestion(true);
        player.quit();
        const QStringList files = QDir(player.path("")).entryList(QDir::Files);
        QCOMPARE(files, (QStringList{"preferences.ini", "save.json", "save.json.damaged-2",
                                     "session.json"}));
        for (const QString &file : files)
            QVERIFY2(!contentsOf(player.path(file)).contains("Mina"), qPrintable(file));
    }

    void removingAShortNameSparesCopiesThatOnlyHaveItsLetters()
    {
        Player player;
        player.setNames({"Min"});
        QVERIFY(savedSample(4).contains("Mina"));
        writeFile(player.path("save.json.older-1"), savedSample(4));
        edit(player);
        player.click("removeButton");
        player.answerQuestion(true);
        QVERIFY(!player.model->roster.findByName("Min"));
        QCOMPARE(contentsOf(player.path("save.json.older-1")), savedSample(4));
    }

    void startOverAsksAndClearsOnePersonsCourseUntilUndo()
    {
        const Player player;
        for (const char *name : {"Junho", "Mina"}) {
            player.setNames({name});
            earnMedal(player);
        }
        edit(player);
        const QStringList before = rows(player);
        player.pick("Junho");
        for (const bool isYes : {false, true}) {
            QCOMPARE(rows(player), before);
            player.click("startOverButton");
            QVERIFY(player.question().startsWith(
                "Start the course over for Junho? Their lessons and medal will go."));
            player.answerQuestion(isYes);
        }
        QCOMPARE(rows(player),
                 (QStringList{"Junho. Games played: 0. Stars: 0 of 5. Rules learnt: 0 of 5.",
                              before.at(1)}));
        player.click("undoButton");
        QCOMPARE(rows(player), before);
    }

    void undoEndsWhenThePageCloses()
    {
        const Player player;
        player.setNames({"Tom", "Tim"});
        edit(player);
        player.pick("Tim");
        player.click("renameButton");
        player.enterName("Tom");
        player.answerQuestion(true);
        QVERIFY(player.canPress("undoButton"));
        player.click("backButton");
        edit(player);
        QVERIFY(!player.canPress("undoButton") && !player.find<QAction>("actionUndo")->isEnabled());
    }

    void undoEndsWhenAnotherWindowChangesAnyone()
    {
        const Player player;
        player.setNames({"Mnia"});
        edit(player);
        player.click("renameButton");
        player.enterName("Mina");
        const Player other(&player);
        edit(other);
        other.click("removeButton");
        other.answerQuestion(true);
        player.activate();
        player.pressShortcutOf("actionUndo");
        QCOMPARE(rows(player), QStringList());
    }

    void undoingAGuestsNameLosesNoGame()
    {
        const Player player;
        player.playGames({"14253"});
        edit(player);
        player.click("renameButton");
        player.enterName("Mina");
        player.click("undoButton");
        player.click("backButton");
        QCOMPARE(player.score(), "X wins 1 · O wins 0");
    }

    void classIsAddedFromAPastedList_data()
    {
        QTest::addColumn<QString>("form");
        QTest::newRow("a column") << "%2\r\n";
        QTest::newRow("a numbered column") << "%1\t%2\t\n";
        QTest::newRow("a numbered list") << "%1. %2\n\n";
        QTest::newRow("bullets in a reply") << "> - %2,\n";
        QTest::newRow("addresses") << "\"%2\" <pupil%1@example.org>;\n";
        QTest::newRow("a column of addresses") << "%2\tpupil.%1@example.org\n";
        QTest::newRow("addresses after a comma") << "%2,pupil%1@example.org\n";
        QTest::newRow("addresses first") << "pupil%1@example.org; %2\n";
        QTest::newRow("addresses in brackets") << "%2 (pupil%1@example.org)\n";
    }

    void classIsAddedFromAPastedList()
    {
        QFETCH(QString, form);
        const Player player;
        player.setNames({"pupil 7"});
        QStringList names;
        QString list;
        for (int number = 1; number <= 25; ++number) {
            names << QString("Pupil %1").arg(number);
            list +=
                QString(form).replace("%1", QString::number(number)).replace("%2", names.last());
        }
        QGuiApplication::clipboard()->setText(list);
        player.trigger("actionPlayers");
        player.click("addButton");
        QTest::keySequence(player.window->windowHandle(), QKeySequence::Paste);
        player.press(Qt::Key_Return);
        QCOMPARE(player.message(), "Players added: 24.");
        names[6] = "pupil 7";
        QCOMPARE(player.model->roster.names(), names); // with 2 before 10
    }

    void addIsReadyForTheNextName()
    {
        const Player player;
        player.trigger("actionPlayers");
        player.click("addButton");
        for (const char *name : {"Ann", "Bo 5"}) {
            player.type(name);
            player.press(Qt::Key_Return);
        }
        player.press(Qt::Key_Return);
        QCOMPARE(player.model->roster.names(), (QStringList{"Ann", "Bo 5"}));
        QCOMPARE(player.focus(), "playerList");
        QCOMPARE(player.match->game().moves(), Cells());
    }

    void wholeClassIsVisibleOnALaptop()
    {
        const Player player;
        QStringList names;
        for (int number = 1; number <= 25; ++number)
            names << QString("Pupil %1").arg(number);
        player.model->roster.addPlayers(names);
        player.resize({1366, 700}); // 768, less a title bar and a task bar
        player.trigger("actionPlayers");
        const auto *list = player.find<QListView>("playerList");
        for (int row = 0; row < 25; ++row)
            QVERIFY(
                list->viewport()->rect().contains(list->visualRect(list->model()->index(row, 0))));
        player.pick("Pupil 25");
        QCOMPARE(player.status(), "Pupil 25's turn (X)");
    }

    void cardsShrinkOnlyAsFarAsTheyMust()
    {
        const Player player;
        player.resize({442, 819});
        player.trigger("actionPlayers");
        const auto *list = player.find<QListView>("playerList");
        QList<int> heights;
        for (int number = 1; number <= 24; ++number) {
            player.model->roster.addPlayer(QString("Pupil %1").arg(number));
            Player::settle();
            const QRect last = list->visualRect(list->model()->index(number - 1, 0));
            QVERIFY(list->viewport()->rect().contains(last));
            heights << last.height();
        }
        QCOMPARE(heights[11], heights.first());
        QVERIFY(heights.last() < heights.first());
    }

    void beginningOfANameSaysThatItMakesANewPlayer()
    {
        const Player player;
        player.model->roster.addPlayers({"Chloe"});
        for (const int downs : {1, 0}) {
            player.click("xBadge");
            player.type("Chl");
            const QAbstractItemModel *offered = offeredNames()->model();
            QCOMPARE(offered->index(1, 0).data(), "New player: Chl");
            QCOMPARE(offered->index(0, 0).data(), "Chloe");
            for (int count = 0; count < downs; ++count)
                player.press(Qt::Key_Down);
            player.press(Qt::Key_Return);
            player.activate();
            QCOMPARE(player.status(), downs > 0 ? "Chloe's turn (X)" : "Chl's turn (X)");
        }
    }

    void nameIsShownAsItWasTyped()
    {
        Player player;
        const QString kanda = QString::fromStdU32String(U"\ufa19田");
        player.seat("actionNameX", kanda);
        player.reopen();
        QCOMPARE(player.status(), kanda + "'s turn (X)");
        player.seat("actionNameO", kanda.normalized(QString::NormalizationForm_C));
        QCOMPARE(player.model->roster.names(), QStringList{kanda});
    }

    void adviceAtTheLimitCanBeFollowed()
    {
        const Player player;
        QStringList school;
        for (int number = 0; number < Roster::maxPeople; ++number)
            school << QString("N%1").arg(number);
        player.model->roster.addPlayers(school);
        player.model->seats.selectPlayerByName(Seat::Left, "Mina");
        QVERIFY(player.message().endsWith("To make room, remove some from the list of players."));
        edit(player);
        player.click("removeButton");
        player.answerQuestion(true);
        player.click("doneButton");
        player.click("addButton");
        player.enterName("Mina");
        player.pick("Mina");
        QCOMPARE(player.status(), "Mina's turn (X)");
    }
};

ADD_SUITE(TestPlayersScreen)
#include "tst_playersscreen.moc"
