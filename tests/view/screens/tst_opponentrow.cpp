#include "support/player.h"
#include "support/suite.h"

#include <QAccessible>
#include <QWheelEvent>

class TestOpponentRow : public QObject
{
    Q_OBJECT

    static void tabToRow(const Player &player)
    {
        for (int tabs = 0; tabs < 10 && !player.focus().startsWith("opponentButton"); ++tabs)
            player.press(Qt::Key_Tab);
    }

private slots:
    void oneClickChoosesAndLeavesTheKeysOnTheBoard()
    {
        const Player player;
        for (const auto &[opponent, word] : opponentKeys) {
            player.click("opponentButton_" + word.toString());
            QCOMPARE(player.match->opponent(), opponent);
            QVERIFY(player.focus().startsWith("cell"));
        }
    }

    void isOneStopWithArrowsInsideThatOnlyMove()
    {
        Player player;
        player.click("opponentButton_easy");
        player.type("5");
        player.awaitComputer();
        const QString board = player.board();
        tabToRow(player);
        QCOMPARE(player.focus(), "opponentButton_easy");
        for (const auto &[key, word] : {std::pair(Qt::Key_Right, "medium"),
                                        {Qt::Key_End, "perfect"},
                                        {Qt::Key_Right, "perfect"},
                                        {Qt::Key_Home, "human"},
                                        {Qt::Key_Down, "beginner"}}) {
            player.press(key);
            QCOMPARE(player.focus(), QString("opponentButton_") + word);
        }
        QWheelEvent wheel({5, 5}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(player.window->focusWidget(), &wheel);
        player.press(Qt::Key_Tab);
        QCOMPARE(player.focus(), "xBadge");
        QCOMPARE(player.board(), board);

        tabToRow(player);
        player.heard();
        player.press(Qt::Key_Return);
        QCOMPARE(player.match->opponent(), Opponent::Beginner);
        QVERIFY(player.heard().join(' ').startsWith("Chick (Beginner). New game."));
        QVERIFY(player.focus().startsWith("cell"));
    }

    void eachButtonSaysItsLevelItsSkillAndItsStar()
    {
        const Player player;
        const QAccessibleInterface *button =
            QAccessible::queryAccessibleInterface(player.find<QWidget>("opponentButton_medium"));
        QCOMPARE(button->text(QAccessible::Name), "Fox (Medium). No star yet.");
        QVERIFY(
            button->text(QAccessible::Description).endsWith("It takes a win, and blocks yours."));
        QVERIFY(!button->state().checked);
        giveScore(*player.model, Opponent::Medium, {.wins = 1});
        player.trigger("actionOpponent_medium");
        QVERIFY(button->text(QAccessible::Name).endsWith("You have its star."));
        QVERIFY(button->state().checked);
    }

    void strayClickLosesNoGameOfTwoPeople()
    {
        const Player player;
        player.click("swapButton");
        player.type("159");
        player.click("opponentButton_hard");
        player.click("opponentButton_easy");
        player.click("undoButton");
        QCOMPARE(player.board(), "X../.O./..X");
        QVERIFY(player.find<QPushButton>("opponentButton_human")->isChecked());
        QCOMPARE(player.match->lineup().first, Mark::O);
    }
};

ADD_SUITE(TestOpponentRow)
#include "tst_opponentrow.moc"
