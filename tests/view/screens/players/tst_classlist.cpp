#include "model/players/names.h"
#include "support/learners.h"
#include "support/playerspage.h"
#include "support/suite.h"
#include "view/screens/players/classlistmodel.h"
#include "view/screens/players/playerlistmodel.h"

#include <QApplication>
#include <QBitArray>
#include <QClipboard>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMimeData>
#include <QTableView>

class TestClassList : public QObject
{
    Q_OBJECT

    static void paste(const Player &player, const QString &text)
    {
        QGuiApplication::clipboard()->setText(text);
        player.trigger("actionPlayers");
        player.click("addButton");
        QTest::keySequence(player.window->windowHandle(), QKeySequence::Paste);
        Player::settle();
    }

    static ClassListModel *preview(const Player &player)
    {
        return qobject_cast<ClassListModel *>(player.find<QTableView>("previewTable")->model());
    }

    static QStringList notes(const Player &player)
    {
        QStringList notes;
        for (int row = 1; row < preview(player)->rowCount(); ++row)
            notes << preview(player)->index(row, ClassListModel::NoteColumn).data().toString();
        return notes;
    }

    static QStringList popupRows()
    {
        const auto *list = qobject_cast<QAbstractItemView *>(QApplication::activePopupWidget());
        QStringList rows;
        for (int row = 0; list && row < list->model()->rowCount(); ++row)
            rows << list->model()->index(row, 0).data().toString();
        return rows;
    }

private slots:
    void tickingAColumnMovesNoBox()
    {
        const Player player;
        paste(player, "Surname\tFirst name\tBorn\nFeatherstonehaugh\tAmy\t2019-01-02\n"
                      "Khan\tSam\t2019-03-04\n");
        const auto *table = player.find<QTableView>("previewTable");
        const int last = preview(player)->columnCount() - 1;
        const int before = table->columnViewportPosition(last);
        const QModelIndex surname = preview(player)->index(0, last - 2);
        for (const Qt::CheckState state : {Qt::Unchecked, Qt::Checked}) {
            QVERIFY(preview(player)->setData(surname, state, Qt::CheckStateRole));
            Player::settle();
            QCOMPARE(table->columnViewportPosition(last), before);
        }
    }

    void firstProposalIsRight_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("names");
        const QJsonArray samples =
            QJsonDocument::fromJson(contentsOf(FIXTURES "/class-lists.json")).array();
        QVERIFY(samples.size() > 20);
        for (const auto &each : samples) {
            const QJsonObject sample = each.toObject();
            QTest::newRow(qPrintable(sample["note"].toString()))
                << sample["text"].toString() << sample["names"].toVariant().toStringList();
        }
    }

    void firstProposalIsRight()
    {
        QFETCH(QString, text);
        QFETCH(QStringList, names);
        const Player player;
        paste(player, text);
        if (names.size() > 1)
            QCOMPARE(preview(player)->namesToAdd().join(u'|'), names.join(u'|'));
        player.press(Qt::Key_Return);
        QStringList added = player.model->roster.names();
        added.sort();
        names.sort();
        QCOMPARE(added, names);
    }

    void anyTextGivesATableWithinTheLimits()
    {
        const QStringList pieces{"\t",   "\n", "\r",      ",",  ";",  "\"", " ", "Name",
                                 "Mina", "4B", "<a@b.c>", "、", "김", "1.", "-"};
        Random random(1);
        for (int round = 0; round < 3000; ++round) {
            QString text;
            for (size_t count = randomBelow(14, random); count > 0; --count)
                text += pieces.at(static_cast<qsizetype>(randomBelow(pieces.size(), random)));
            const ClassList list = guessClassList(splitIntoTable(text).value());
            QString cells;
            for (const QStringList &row : list.rows) {
                QCOMPARE(row.size(), list.rows.first().size());
                cells += row.join(' ');
            }
            QVERIFY2(cells.count("Mina") == text.count("Mina"), qPrintable(text));
        }
    }

    void problemsAreMarkedAndCanBeFixedByKeyboard()
    {
        const Player player;
        player.model->roster.addPlayers({"Ben"});
        paste(player,
              "Ana\tRuiz\t4B\nben\t\t4B\nAna\tRuiz\t4B\n" + QString(51, 'W') + "\tLong\t4B\n");
        QCOMPARE(notes(player), (QStringList{"In the list twice", "Already a player",
                                             "In the list twice", "Over 50 letters"}));
        QCOMPARE(preview(player)->namesToAdd(), QStringList{"Ana Ruiz"});

        player.press(Qt::Key_Backtab);
        QCOMPARE(player.focus(), "previewTable");
        player.press(Qt::Key_Down);
        player.press(Qt::Key_Down);
        player.press(Qt::Key_Return);
        player.type("Ana B");
        player.press(Qt::Key_Return);
        QTRY_COMPARE(preview(player)->namesToAdd(), (QStringList{"Ana Ruiz", "Ana B"}));

        player.press(Qt::Key_Space); // that row
        player.press(Qt::Key_Home, Qt::ControlModifier);
        for (int step = 0; step < 3; ++step)
            player.press(Qt::Key_Right);
        player.press(Qt::Key_Space); // the surnames
        QCOMPARE(preview(player)->namesToAdd(), QStringList{"Ana"});

        // Columns are joined in the order in which they were ticked.
        player.press(Qt::Key_Space);
        player.press(Qt::Key_Left);
        player.press(Qt::Key_Space);
        player.press(Qt::Key_Space);
        QCOMPARE(preview(player)->namesToAdd(), QStringList{"Ruiz Ana"});
    }

    void nothingButTheTickedNamesIsStoredAndUndoTakesThemAllBack()
    {
        Player player;
        player.model->roster.addPlayers({"Ben"});
        const QString list = "Name\tEmail\nMina\tmina@school.example\nLeo\tleo@school.example\n";
        paste(player, list);
        player.click("backButton");
        QCOMPARE(player.model->roster.names(), QStringList{"Ben"});

        player.pressShortcutOf("actionPaste"); // which works without Add players too
        player.click("confirmAddButton");
        QCOMPARE(player.message(), "Players added: 2.");
        player.storage->flush();
        QVERIFY(!contentsOf(player.path("save.json")).contains("school"));
        player.click("undoButton");
        player.reopen();
        QCOMPARE(player.model->roster.names(), QStringList{"Ben"});
        QVERIFY(!contentsOf(player.path("save.json")).contains("Mina"));

        paste(player, list);
        player.click("confirmAddButton");
        QCOMPARE(player.model->roster.names(), (QStringList{"Ben", "Leo", "Mina"}));
    }

    void listCanBePastedFromTheFieldsMenu()
    {
        const Player player;
        QGuiApplication::clipboard()->setText("Mina\nLeo");
        player.trigger("actionPlayers");
        player.click("addButton");
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, {5, 5}, {5, 5});
        QCoreApplication::sendEvent(player.find<QWidget>("playerEdit"), &rightClick);
        player.trigger("actionPasteList");
        QCOMPARE(preview(player)->namesToAdd(), (QStringList{"Mina", "Leo"}));
    }

    void quittingInTheMiddleOfAnEditStoresNothing()
    {
        Player player;
        paste(player, "Mina\nLeo");
        player.press(Qt::Key_Backtab);
        player.press(Qt::Key_Return);
        player.type("Ana");
        player.reopen();
        QCOMPARE(player.model->roster.names(), QStringList());
    }

    void typedTextIsOneName()
    {
        const Player player;
        player.trigger("actionPlayers");
        player.click("addButton");
        player.enterName("1. Mina, Leo, Ana");
        QCOMPARE(player.model->roster.names(), QStringList{"1. Mina, Leo, Ana"});
    }

    void hugePasteIsRefusedWithTheLimit()
    {
        const Player player;
        for (const QString &text : {QString("Mina\n").repeated(2'001), QString(5'000'000, 'x')}) {
            paste(player, text);
            QCOMPARE(player.screen(), "PlayersScreen");
            QVERIFY2(player.message().remove(',').contains("can have 2000 rows"),
                     qPrintable(player.message()));
        }
        QCOMPARE(player.model->roster.names(), QStringList());
    }

    void searchMatchesWordStartsWithoutAccents()
    {
        for (const auto &[name, typed] : {std::pair("Okafor, Mina", "mina"),
                                          {"Zoë", "zoe"},
                                          {"Zoe", "ZOË"},
                                          {"김민준", "민준"},
                                          {"佐藤 花子", "藤花"},
                                          {"Anne-Marie Ødegård", "mar ode"}})
            QVERIFY2(matchesSearch(name, typed), name);
        for (const auto &[name, typed] :
             {std::pair("Amina", "mina"), {"김민준", "서연"}, {"Mina Lee", "mina o"}})
            QVERIFY2(!matchesSearch(name, typed), name);
    }

    void childrenFindThemselvesInTheList()
    {
        const Player player;
        player.model->roster.addPlayers({"Adler, Tomas", "Okafor, Mina", "김민준", "Zoe", "Zoë"});
        player.trigger("actionPlayers");
        player.type("Minx");
        QCOMPARE(player.label("titleLabel"), "Find: Minx");
        player.press(Qt::Key_Return);
        QCOMPARE(player.screen(), "PlayersScreen");
        player.press(Qt::Key_Escape);
        player.type("zoe");
        QCOMPARE(player.rows("playerList").size(), 2);
        player.press(Qt::Key_Escape);

        QVERIFY(player.find<QWidget>("playerList")->testAttribute(Qt::WA_InputMethodEnabled));
        QInputMethodEvent composing("준", {});
        composing.setCommitString("민");
        QCoreApplication::sendEvent(player.find<QWidget>("playerList"), &composing);
        QCOMPARE(player.rows("playerList"), QStringList{"김민준"});
        player.press(Qt::Key_Escape);

        player.type("Minx");
        player.press(Qt::Key_Backspace);
        player.press(Qt::Key_Return);
        QCOMPARE(player.status(), "Okafor, Mina's turn (X)");
    }

    void cardOffersMatchesAndRenameButEnterTakesWhatWasTyped()
    {
        const Player player;
        player.model->roster.addPlayers({"Patel, Priya"});
        player.setNames({"Mnia"});
        giveScore(*player.model, Opponent::Easy, {.wins = 1});
        player.click("xBadge");
        player.type("Mina");
        QCOMPARE(popupRows(), (QStringList{"New player: Mina", "Rename Mnia to Mina"}));
        player.press(Qt::Key_Up);
        player.press(Qt::Key_Return);
        player.answerQuestion(true);
        QCOMPARE(player.model->roster.names(), (QStringList{"Mina", "Patel, Priya"}));
        QCOMPARE(player.match->stars().size(), 1U);

        player.click("xBadge");
        player.type("Priya");
        QCOMPARE(popupRows(),
                 (QStringList{"Patel, Priya", "New player: Priya", "Rename Mina to Priya"}));
        player.press(Qt::Key_Return);
        QCOMPARE(player.model->roster.names(), (QStringList{"Mina", "Patel, Priya", "Priya"}));
    }

    void pictureHasTheFirstRealLetter()
    {
        for (const char16_t invisible : {u'\u200b', u'\u200e', u'\ufeff', u'\u3164'})
            QCOMPARE(firstLetterOf(QChar(invisible) + QString("mina")), "M");
    }

    void progressIsShownAndCopiedAsATable()
    {
        const Player player;
        player.model->roster.addPlayers({"=1+1", "-Eli", "<b>"});
        player.setNames({"Mina"});
        giveScore(*player.model, Opponent::Easy, {.wins = 1, .losses = 2});
        giveProgress(*player.model, {}, {Lesson::Win, Lesson::StopFork, Lesson::Traps});
        player.model->course.saveFinalTest(progressOfAMedallist().finalTest, true, {});
        player.trigger("actionPlayers");
        const QModelIndex card = player.find<QAbstractItemView>("playerList")->currentIndex();
        QCOMPARE(card.data(PlayerListModel::PassedPracticeRole).toBitArray().count(true), 2);
        QVERIFY(
            card.data(Qt::AccessibleTextRole).toString().contains("Other lessons passed: 2 of 5"));

        player.click("copyProgressButton");
        const QStringList rows =
            QGuiApplication::clipboard()->text().split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 5);
        QCOMPARE(rows.first(), "Name\tGames\tStars\tRules learnt\tOther lessons passed\tMedal");
        QVERIFY(rows.contains("Mina\t3\t1\t1\t2\t" + QDate::currentDate().toString(Qt::ISODate)));
        QVERIFY(rows.contains("'=1+1\t0\t0\t0\t0\t") && rows.contains("'-Eli\t0\t0\t0\t0\t"));
        QVERIFY(QGuiApplication::clipboard()->mimeData()->html().contains(">&lt;b&gt;</td>"));
    }

    void severalPlayersAreRemovedWithOneQuestion()
    {
        const Player player;
        const QStringList names{"Amy", "Ben", "Cleo"};
        player.model->roster.addPlayers(names);
        editPlayers(player);
        player.pick("Amy");
        player.press(Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(!player.canPress("renameButton"));
        player.click("removeButton");
        QVERIFY(player.question().startsWith("Remove these 2 players?")
                && player.question().contains("Amy, Ben"));
        player.answerQuestion(true);
        QCOMPARE(player.model->roster.names(), QStringList{"Cleo"});
        player.click("undoButton");
        QCOMPARE(player.model->roster.names(), names);
    }
};

ADD_SUITE(TestClassList)
#include "tst_classlist.moc"
