#include "support/player.h"
#include "view/text/announcer.h"

#include <QAccessible>

class TestNarrator : public QObject
{
    Q_OBJECT

private slots:
    void cellsTellTheirNumberPlaceAndMark()
    {
        Player player;
        player.type("1");
        const auto name = [&player](Cell cell) {
            const QAccessibleInterface *button =
                QAccessible::queryAccessibleInterface(player.cell(cell));
            return button->role() == QAccessible::Button ? button->text(QAccessible::Name) : "";
        };
        QCOMPARE(name(1), "1, top left, X");
        QCOMPARE(name(6), "6, middle right, empty");
        player.trigger("actionKeypad");
        QCOMPARE(name(1), "7, top left, X");
    }

    void eachAnnouncementIsANewNotification()
    {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) || defined(Q_OS_WIN)
        QSKIP("Only older Qt on Linux announces through notifications");
#else
        Player player;
        std::set<QAccessible::Id> seen;
        for (int press = 0; press < 12; ++press) {
            player.type("5");
            const QStringList heard = player.heard();
            QAccessibleInterface *newest = QAccessible::queryAccessibleInterface(
                player.window->findChild<Announcer *>()->children().constLast());
            QCOMPARE(newest->role(), QAccessible::Notification);
            QCOMPARE(heard, QStringList{newest->text(QAccessible::Name)});
            QVERIFY(seen.insert(QAccessible::uniqueId(newest)).second);
        }
#endif
    }

    void moveAndWhatFollowsAreOneAnnouncement()
    {
        Player player;
        player.type("1");
        QCOMPARE(player.heard(), QStringList{"X took 1, top left. Player O's turn."});
        player.type("425");
        player.heard();
        player.type("3");
        QCOMPARE(player.heard(),
                 QStringList{"X took 3, top right. Player X wins! Three in a row: top row."});
        player.type("9");
        QCOMPARE(player.heard(), QStringList{"This game is over."});
        player.press(Qt::Key_F2);
        QCOMPARE(player.heard(), QStringList{"New game. Player X's turn."});
    }

    void shortcutSpeaksTheBoardTheLastMoveAndTheTurn()
    {
        Player player;
        player.type("15");
        player.heard();
        player.press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(player.heard(),
                 QStringList{"top row: X, empty, empty. middle row: empty, O, empty. bottom row: "
                             "empty, empty, empty. Last move: O took 5, centre. Player X's turn."});
    }
};

QTEST_MAIN(TestNarrator)
#include "tst_narrator.moc"
