#include "support/player.h"
#include "support/suite.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QScrollBar>
#include <QScroller>
#include <QTextBrowser>

// Touch screens, and mice in unpractised hands.
class TestFingers : public QObject
{
    Q_OBJECT

    QPointingDevice *m_screen = nullptr;

    // Each event is stamped that many milliseconds after the one before; nothing really waits.
    static void tap(const Player &player, QPoint place, int pause,
                    Qt::MouseButton button = Qt::LeftButton)
    {
        constexpr int held = 30;
        QTest::mousePress(player.window->windowHandle(), button, {}, place, pause);
        const int pressedAt = QTest::lastMouseTimestamp;
        QTest::mouseRelease(player.window->windowHandle(), button, {}, place, held);
        // Some versions of Qt Test add half a second after a release, to keep clicks apart.
        QTest::lastMouseTimestamp = pressedAt + held;
        Player::settle();
    }

    static QPoint middleOf(const Player &player, const char *name)
    {
        return player.centreOf(player.find<QWidget>(name));
    }

    // Where Play again stands after a win, and Hint just after that.
    static QPoint winAndFindSharedPlace(const Player &player)
    {
        const auto placeOf = [&player](const char *name) {
            const auto *button = player.find<QWidget>(name);
            return QRect(button->mapTo(player.window.get(), QPoint()), button->size());
        };
        const QRect hint = placeOf("hintButton");
        player.type("14253");
        return (hint & placeOf("playAgainButton")).center();
    }

    void swipeUp(const QAbstractScrollArea *area) const
    {
        QWindow *window = area->window()->windowHandle();
        QPoint place = area->mapTo(area->window(), area->rect().center());
        QTest::touchEvent(window, m_screen).press(0, place);
        for (int step = 0; step < 10; ++step) {
            place.ry() -= 8;
            QTest::qWait(10);
            QTest::touchEvent(window, m_screen).move(0, place);
        }
        QTest::touchEvent(window, m_screen).release(0, place);
        QScroller::scroller(area->viewport())->stop();
    }

private slots:
    void initTestCase()
    {
        m_screen = QTest::createTouchDevice();
        m_screen->setParent(qApp);
    }

    void doubleTapThatDriftsPressesNothingNew()
    {
        const Player player;
        const QPoint place = winAndFindSharedPlace(player);
        tap(player, place, 1000);
        QCOMPARE(player.board(), ".../.../...");
        QCOMPARE(player.window->childAt(place + QPoint(0, 9))->objectName(), "hintButton");
        tap(player, place + QPoint(0, 9), 120);
        QCOMPARE(player.coach(), "");
        tap(player, place + QPoint(0, 9), 600);
        QVERIFY(player.coachInFull().startsWith("Play "));
    }

    void tripleClickActsOnce()
    {
        const Player player;
        const QPoint place = winAndFindSharedPlace(player);
        for (const int pause : {1000, 200, 200})
            tap(player, place, pause);
        QCOMPARE(player.board(), ".../.../...");
        QCOMPARE(player.coach(), "");
    }

    void tappingOnAndOnGetsThrough()
    {
        const Player player;
        const QPoint place = winAndFindSharedPlace(player);
        for (const int pause : {1000, 300, 300, 300, 300})
            tap(player, place, pause);
        QVERIFY(player.coachInFull().startsWith("Play "));
    }

    void secondTapPlaysNoCellOfTheNextScreen()
    {
        const Player player;
        player.trigger("actionPractice");
        const QPoint place = middleOf(player, "lesson_side");
        tap(player, place, 1000);
        const QString firstSlide = player.coach();
        QVERIFY(player.window->childAt(place + QPoint(9, 0))->objectName().startsWith("cell"));
        tap(player, place + QPoint(9, 0), 120);
        QCOMPARE(player.coach(), firstSlide);
        tap(player, place + QPoint(9, 0), 600);
        QVERIFY(player.coach() != firstSlide);
    }

    void quickPressesThatAreMeantAllCount()
    {
        const Player player;
        const QPoint edge =
            player.cell(1)->mapTo(player.window.get(), player.cell(1)->rect().topRight());
        tap(player, edge + QPoint(-2, 30), 1000);
        tap(player, edge + QPoint(14, 30), 40);
        tap(player, middleOf(player, "cell9"), 40);
        QCOMPARE(player.board(), "XO./.../..X");
        for (const int pause : {40, 40, 40})
            tap(player, middleOf(player, "undoButton"), pause);
        QCOMPARE(player.board(), ".../.../...");
    }

    void rightButtonPlaysAndPresses()
    {
        const Player player;
        tap(player, middleOf(player, "cell5"), 1000, Qt::RightButton);
        QCOMPARE(player.board(), ".../.X./...");
        tap(player, middleOf(player, "undoButton"), 1000, Qt::RightButton);
        QCOMPARE(player.board(), ".../.../...");
    }

    void tapPlaysWhileAPalmRests_data()
    {
        QTest::addColumn<QString>("restingOn");
        QTest::newRow("a label") << "scoreLabel";
        QTest::newRow("a cell") << "cell9";
    }

    void tapPlaysWhileAPalmRests()
    {
        QFETCH(QString, restingOn);
        const Player player;
        QWindow *window = player.window->windowHandle();
        const QPoint palm = middleOf(player, qPrintable(restingOn));
        QTest::touchEvent(window, m_screen).press(0, palm);
        for (const char *cell : {"cell1", "cell5"}) {
            QTest::touchEvent(window, m_screen).stationary(0).press(1, middleOf(player, cell));
            QTest::touchEvent(window, m_screen).move(0, palm + QPoint(1, 1)).stationary(1);
            QTest::touchEvent(window, m_screen).stationary(0).release(1, middleOf(player, cell));
        }
        QCOMPARE(player.board(), "X../.O./...");
        QTest::touchEvent(window, m_screen).release(0, palm);
        QCOMPARE(player.board(), "X../.O./...");

        QTest::touchEvent(window, m_screen).press(0, middleOf(player, "cell3"));
        QTest::touchEvent(window, m_screen).release(0, middleOf(player, "cell3"));
        QCOMPARE(player.board(), "X.X/.O./...");
    }

    void palmThatComesDownDuringATapPlaysNothing()
    {
        const Player player;
        QWindow *window = player.window->windowHandle();
        const QPoint finger = middleOf(player, "cell1");
        const QPoint palm = middleOf(player, "scoreLabel");
        QTest::touchEvent(window, m_screen).press(0, finger);
        QTest::touchEvent(window, m_screen).stationary(0).press(1, palm);
        QTest::touchEvent(window, m_screen).release(0, finger).stationary(1);
        for (const auto &[id, cell] : {std::pair(2, "cell5"), {0, "cell9"}}) { // ids are reused
            QTest::touchEvent(window, m_screen).stationary(1).press(id, middleOf(player, cell));
            QTest::touchEvent(window, m_screen).stationary(1).release(id, middleOf(player, cell));
        }
        QTest::touchEvent(window, m_screen).release(1, palm);
        QCOMPARE(player.board(), "X../.O./..X");
        QCOMPARE(player.message(), "");
    }

    void listsScrollByFinger()
    {
        const Player player;
        for (int game = 0; game < 60; ++game) {
            player.setNames({QString("Child %1").arg(game)});
            player.playGames({"14253"});
        }
        for (const auto &[action, name] :
             {std::pair("actionPastGames", "gameList"), {"actionPlayers", "playerList"}}) {
            player.trigger(action);
            const auto *list = player.find<QAbstractItemView>(name);
            list->verticalScrollBar()->setValue(0);
            swipeUp(list);
            QVERIFY2(list->isVisible() && list->verticalScrollBar()->value() > 30, name);
        }

        player.trigger("actionBack");
        player.click("xBadge");
        QTRY_VERIFY(QApplication::activePopupWidget());
        const auto *names = qobject_cast<QAbstractItemView *>(QApplication::activePopupWidget());
        swipeUp(names);
        QVERIFY(names->isVisible() && names->verticalScrollBar()->value() > 30);
    }

    void tapStillChoosesARow()
    {
        const Player player;
        player.playGames({"14253", "123546879"});
        player.trigger("actionPastGames");
        const auto *list = player.find<QAbstractItemView>("gameList");
        const QPoint row = list->viewport()->mapTo(
            player.window.get(), list->visualRect(list->model()->index(1, 0)).center());
        QTest::touchEvent(player.window->windowHandle(), m_screen).press(0, row);
        QTest::touchEvent(player.window->windowHandle(), m_screen).release(0, row);
        QTRY_COMPARE(list->currentIndex().row(), 1);
    }

    void helpAndHowItWorksScrollByFinger()
    {
        const Player player;
        player.resize({1, 1});
        player.trigger("actionHowItWorks");
        const auto *sheet = player.find<QAbstractScrollArea>("sheet");
        swipeUp(sheet);
        QVERIFY(sheet->verticalScrollBar()->value() > 30);

        player.trigger("actionHowToPlay");
        const auto *help = player.find<QTextBrowser>("text");
        QVERIFY(QTest::qWaitForWindowExposed(help->window()));
        swipeUp(help);
        QVERIFY(help->verticalScrollBar()->value() > 30);
    }

    void doubleClickNeverPressesTwoThings()
    {
        const Player player;
        player.type("14253");
        player.doubleClick("playAgainButton");
        QCOMPARE(player.coach(), "");

        player.doubleClick("practiceButton");
        QCOMPARE(player.status(), "Lessons");
        player.doubleClick("lesson_centre"); // a cell comes in its place
        QCOMPARE(player.status(), "Centre");
        player.doubleClick("goOnButton");
        player.answer(true);
        player.doubleClick("backButton");
        QCOMPARE(player.status(), "Lessons");
    }

    void quickMovesOnNeighbouringCellsBothCount()
    {
        const Player player;
        player.click("cell1");
        QMouseEvent second(QEvent::MouseButtonDblClick, {1, 9}, {1, 9}, Qt::LeftButton,
                           Qt::LeftButton, {});
        QCoreApplication::sendEvent(player.cell(2), &second);
        QTest::mouseRelease(player.cell(2), Qt::LeftButton);
        QCOMPARE(player.board(), "XO./.../...");
    }
};

ADD_SUITE(TestFingers)
#include "tst_fingers.moc"
