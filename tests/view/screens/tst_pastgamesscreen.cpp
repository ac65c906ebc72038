#include "support/player.h"
#include "support/suite.h"

#include <QListView>
#include <QMessageBox>
#include <QRegularExpression>

class TestPastGamesScreen : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::system()); }

    void dateFollowsTheRegion()
    {
        Player player;
        player.quit();
        writeFile(
            player.path("save.json"),
            R"({"version": 5, "records": ["game a 1 2026-03-15T12:00:00Z guest1 guest2 14253 b"]})");
        player.reopen();
        for (const auto &[region, date] : {std::pair("en_GB", "\n1[56]/03/2026"),
                                           {"en_US", "\n3/1[56]/26"},
                                           {"de_DE", "\n1[56].03.26"}}) {
            QLocale::setDefault(QLocale(region));
            player.trigger("actionPastGames");
            const QString row = player.rows("gameList").at(0);
            QVERIFY2(row.contains(QRegularExpression(date)), qPrintable(row));
        }
    }

    void gamesAreListedNewestFirstAndOneOpensInReview_data() { Player::addDevices(); }
    void gamesAreListedNewestFirstAndOneOpensInReview()
    {
        QFETCH(bool, byMouse);
        Player player;
        player.setNames({"Mina", "Jo"});
        player.type("1593748");
        player.setNames({});
        player.match->choose(Opponent::Perfect, PlayAs::X);
        for (; !player.match->game().board().isOver(); player.awaitComputer())
            player.answer(true);
        player.reopen();
        player.type("5");
        player.awaitComputer();
        const QString live = player.board();

        player.pressShortcutOf("actionPastGames");
        const auto *list = player.find<QListView>("gameList");
        QCOMPARE(list->model()->rowCount(), 2);
        QVERIFY(list->model()->index(0, 0).data().toString().startsWith(
            "It's a draw!\nYou against Robot (Perfect)\n"));
        const QDateTime ended = player.model->pastGames.newestFirst().constLast().ended;
        QVERIFY(ended <= QDateTime::currentDateTimeUtc() && ended.date().year() >= 2024);
        QCOMPARE(list->model()->index(1, 0).data().toString(),
                 "Mina wins!\nMina against Jo\n"
                     + QLocale().toString(ended.toLocalTime(), QLocale::ShortFormat));
        if (byMouse) {
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualRect(list->model()->index(1, 0)).center());
            player.click("reviewButton");
        } else {
            player.press(Qt::Key_Down);
            player.press(Qt::Key_Return);
        }
        QCOMPARE(player.board(), "X.O/OO./XXX");
        if (byMouse)
            player.click("turningButton");
        else
            player.press(Qt::Key_Return);
        QCOMPARE(player.coachInFull(), "Jo played 3, which lets Mina make a fork at 7.");
        player.trigger("actionBack");
        QCOMPARE(player.board(), live);
    }

    void clearingAsksFirstAndLeavesTheScore()
    {
        const Player player;
        player.type("14253");
        player.trigger("actionPastGames");
        for (const auto &[answer, left] :
             {std::pair(QMessageBox::Cancel, 1), {QMessageBox::Yes, 0}}) {
            player.click("clearButton");
            player.window->findChild<QMessageBox *>()->button(answer)->click();
            player.activate();
            QCOMPARE(player.rows("gameList").size(), left);
        }
        QCOMPARE(player.coach(), "Finish a game, and it will be here.");
        QCOMPARE(player.focus(), "backButton");
        QCOMPARE(player.match->score().wins, 1);
    }

    void deletedGameStaysDeletedUntilUndo_data() { Player::addDevices(); }
    void deletedGameStaysDeletedUntilUndo()
    {
        QFETCH(bool, byMouse);
        const Player player;
        player.playGames({"14253", "142596", "123546879"});
        player.storage->flush();
        const Player other(&player);
        player.activate();
        const QList<PastGame> games = player.model->pastGames.newestFirst();
        player.trigger("actionPastGames");
        player.press(Qt::Key_Down);
        if (byMouse)
            player.click("deleteButton");
        else
            player.press(Qt::Key_Delete);
        player.storage->flush();
        other.match->game().play(5);
        other.storage->flush();
        QCOMPARE(other.model->pastGames.newestFirst(), (QList{games[0], games[2]}));
        QCOMPARE(player.match->score(), (Score{1, 1, 1}));

        player.press(Qt::Key_Escape);
        player.trigger("actionPastGames");
        player.use("undoButton", byMouse);
        player.storage->flush();
        other.storage->flush();
        QCOMPARE(other.model->pastGames.newestFirst(), games);
        QCOMPARE(player.find<QListView>("gameList")->currentIndex().row(), 1);
    }
};

ADD_SUITE(TestPastGamesScreen)
#include "tst_pastgamesscreen.moc"
