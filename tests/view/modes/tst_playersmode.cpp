#include "model/players/names.h"
#include "support/learners.h"
#include "support/player.h"
#include "support/suite.h"

#include <QApplication>
#include <QCompleter>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>

// Every game and medal belongs to whoever earned it.
class TestPlayersMode : public QObject
{
    Q_OBJECT

    static QStringList rows(const Player &player)
    {
        const auto *list = player.find<QListWidget>("playerList");
        QStringList spoken;
        for (int row = 0; row < list->count(); ++row)
            spoken << list->item(row)->data(Qt::AccessibleTextRole).toString();
        return spoken;
    }

    static void goToRow(const Player &player, int row)
    {
        player.find<QWidget>("playerList")->setFocus();
        player.press(Qt::Key_Home);
        for (int step = 0; step < row; ++step)
            player.press(Qt::Key_Down);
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
        player.seat("actionNameX", family.repeated(longestName));
        QCOMPARE(player.model->seats.nameAt(Seat::Left), family.repeated(longestName));
        player.seat("actionNameO", QString(longestName + 1, 'a'));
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

    void guestsMedalDoesNotGoToAKnownPlayer()
    {
        const Player player;
        player.seat("actionNameX", "Mina");
        player.seat("actionNameX", "");
        earnMedal(player);
        player.seat("actionNameX", "Mina");
        player.trigger("actionFinalTest");
        QVERIFY(!player.isInSight("medalLabel"));
        player.trigger("actionBack");
        player.seat("actionNameX", "");
        player.trigger("actionFinalTest");
        QVERIFY(player.isInSight("medalLabel"));
    }

    void medalsPageStaysWithWhoeverEarnedIt()
    {
        const Player player;
        earnMedal(player);
        player.trigger("actionFinalTest");
        for (const char *name : {"Mina", "Junho"}) {
            player.trigger("actionPractice");
            player.click("learnerButton");
            player.enterName(name);
            player.click("backButton");
            QCOMPARE(player.label("nameLabel"), "Mina");
        }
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

    void listIsOneClickFromABadgeAndSeatsSomeoneThere_data() { Player::addDevices(); }
    void listIsOneClickFromABadgeAndSeatsSomeoneThere()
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
        player.press(Qt::Key_Up);
        if (byMouse)
            player.click("chooseButton");
        else
            player.press(Qt::Key_Return);
        QCOMPARE(player.score(), "Dad wins 0 · Junho wins 0");
    }

    void lessonsSayWhoseTheyAreOnceNamesAreKnown()
    {
        const Player player;
        player.trigger("actionPractice");
        QCOMPARE(player.label("titleLabel"), "Learn never to lose");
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
        player.use("renameButton", byMouse);
        player.enterName("Mina");
        QVERIFY(player.heard().join(' ').contains("Mnia is now called Mina."));
        player.reopen();
        QCOMPARE(player.score(), "Mina wins 1 · Junho wins 0");
        player.trigger("actionPlayers");
        QCOMPARE(rows(player),
                 (QStringList{"Junho. Games played: 2. Rules learnt: 0 of 5.",
                              "Mina. Games played: 2. Rules learnt: 2 of 5. Has the medal."}));
    }

    void renamingToAKnownNameJoinsTheTwoAfterSayingSo()
    {
        const Player player;
        player.setNames({"Mina", "Dad"});
        player.playGames({"14253", ""});
        player.setNames({"Mnia", "Dad"});
        player.playGames({"14253", "14253"});
        earnMedal(player);
        player.trigger("actionPlayers");
        const QStringList apart = rows(player);
        for (const bool isYes : {false, true}) {
            QCOMPARE(rows(player), apart);
            player.click("renameButton");
            player.enterName("mina");
            QVERIFY(player.window->findChild<QMessageBox *>()->text().contains(
                "of Mnia will then belong to Mina"));
            player.answerQuestion(isYes);
        }
        QCOMPARE(rows(player).mid(1),
                 QStringList{"Mina. Games played: 3. Rules learnt: 2 of 5. Has the medal."});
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

    void removeErasesTheNameAndUndoBringsAllBack()
    {
        const Player player;
        player.setNames({"Mina", "Junho"});
        player.playGames({"14253"});
        earnMedal(player);
        player.storage->flush();
        const QByteArray older = contentsOf(player.path("save.json"));
        player.trigger("actionPlayers");
        const QStringList before = rows(player);
        player.press(Qt::Key_Delete);
        player.storage->flush();
        writeFile(player.path("save.json"), older);
        player.storage->flush();
        QVERIFY(!contentsOf(player.path("save.json")).toLower().contains("mina"));
        QCOMPARE(rows(player), before.mid(0, 1));

        player.press(Qt::Key_Escape);
        player.trigger("actionPlayers");
        player.pressShortcutOf("actionUndo");
        QCOMPARE(rows(player), before);
        QCOMPARE(player.model->seats.names(), (PeoplesNames{"", "Junho"}));
    }

    void startOverClearsOnePersonsCourseUntilUndo()
    {
        const Player player;
        for (const char *name : {"Junho", "Mina"}) {
            player.setNames({name});
            earnMedal(player);
        }
        player.trigger("actionPlayers");
        const QStringList before = rows(player);
        goToRow(player, 0);
        player.click("startOverButton");
        QCOMPARE(rows(player),
                 (QStringList{"Junho. Games played: 0. Rules learnt: 0 of 5.", before.at(1)}));
        player.click("undoButton");
        QCOMPARE(rows(player), before);
    }

    void undoingAGuestsNameLosesNoGame()
    {
        const Player player;
        player.playGames({"14253"});
        player.trigger("actionPlayers");
        player.click("renameButton");
        player.enterName("Mina");
        player.playGames({"14253"});
        QCOMPARE(player.score(), "Mina wins 2 · Player O wins 0");
        player.trigger("actionPlayers");
        player.click("undoButton");
        player.click("backButton");
        QCOMPARE(player.score(), "X wins 2 · O wins 0");
    }

    void adviceAtTheLimitCanBeFollowed()
    {
        const Player player;
        SaveData school;
        for (int number = 0; number < Roster::mostPeople; ++number)
            add(school.players, PlayerRecord{{newId()}, QString("N%1").arg(number)});
        player.storage->put(school);
        player.model->seats.seatByName(Seat::Left, "Mina");
        QVERIFY(player.message().endsWith("To make room, remove some from the list of players."));
        player.trigger("actionPlayers");
        player.click("removeButton");
        player.click("addButton");
        player.enterName("Mina");
        player.click("chooseButton");
        QCOMPARE(player.status(), "Mina's turn (X)");
    }
};

ADD_SUITE(TestPlayersMode)
#include "tst_playersmode.moc"
