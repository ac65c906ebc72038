#include "support/player.h"

#include <QAbstractItemView>
#include <QComboBox>

class TestLessonMode : public QObject
{
    Q_OBJECT

private slots:
    void wholeLessonCanBeDone_data() { Player::addDevices(); }
    void wholeLessonCanBeDone()
    {
        QFETCH(bool, byMouse);
        Player player;
        player.type("5");
        player.use("practiceButton", byMouse);
        player.choose("lessonBox", 2);
        const QString opening = player.heard().constLast();
        QVERIFY(opening.contains("Task 1 of 5. You are") && opening.contains("Make a fork")
                && opening.contains("top row: "));

        player.answer(false, byMouse);
        QCOMPARE(player.status(), "Not quite");
        QVERIFY(player.heard().constLast().endsWith("Not quite. " + player.coach()));
        player.use("tryAgainButton", byMouse);
        player.use("showMeButton", byMouse);
        QVERIFY(player.coach().contains("It makes a fork"));
        player.use("skipButton", byMouse);
        for (int task = 2; task <= 6; ++task) {
            QCOMPARE(player.label("taskLabel"),
                     task <= 5 ? QString("Task %1 of 5").arg(task) : "Second chance");
            for (int move = 0; move < 2; ++move) {
                player.answer(true, byMouse);
                player.awaitComputer();
            }
            QCOMPARE(player.status(), "Solved");
            QVERIFY(player.heard().constLast().contains("Good move! It completes"));
            player.use("nextTaskButton", byMouse);
        }
        QCOMPARE(player.status(), "Round over");
        QVERIFY(player.coach().contains("4 of 5"));
        player.use("nextLessonButton", byMouse);
        QVERIFY(player.coach().contains("Don't let"));
        player.use("backButton", byMouse);
        QCOMPARE(player.board(), ".../.X./...");
        QCOMPARE(player.match->score(), Score());

        player.reopen();
        player.trigger("actionPractice");
        QCOMPARE(player.find<QComboBox>("lessonBox")->itemText(2), "Make a fork: 5 of 51 solved");
    }

    void liveComputerWaitsDuringALesson()
    {
        Player player;
        player.match->choose(Opponent::Perfect, Side::X);
        player.match->game().play(1);
        player.trigger("actionPractice");
        QTest::qWait(20);
        QCOMPARE(player.match->game().moves(), Cells{1});
        player.press(Qt::Key_Escape);
        QTRY_COMPARE(player.board(), "X../.O./...");
    }

    void roundSurvivesItsOwnShortcutAndAClosedList()
    {
        const Player player;
        player.trigger("actionPractice");
        player.click("skipButton");
        const QString task = player.board();
        player.pressShortcutOf("actionPractice");
        QCOMPARE(player.board(), task);

        auto *box = player.find<QComboBox>("lessonBox");
        player.click(box);
        QVERIFY(box->view()->isVisible());
        QTest::keyClick(box->view(), Qt::Key_F2);
        QTest::keyClick(box->view(), Qt::Key_Escape);
        QVERIFY(!box->view()->isVisible());
        QCOMPARE(player.board(), task);
        QCOMPARE(player.label("taskLabel"), "Task 2 of 5");
    }

    void refusalLeavesTheQuestionInSight()
    {
        const Player player;
        player.trigger("actionPractice");
        const QString question = player.coach();
        player.type("0");
        QCOMPARE(player.message(), question + "\nThere is no cell 0. Type a number from 1 to 9.");
    }
};

QTEST_MAIN(TestLessonMode)
#include "tst_lessonmode.moc"
