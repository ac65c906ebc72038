#include "support/player.h"
#include "support/suite.h"

#include <QAbstractItemView>
#include <QMenu>
#include <QStyleHints>
#include <QWindow>

// Commands and keys, whatever the screen.
class TestMainWindow : public QObject
{
    Q_OBJECT

    static bool isEnabled(const Player &player, const char *action)
    {
        return player.find<QAction>(action)->isEnabled();
    }

    // A key at that place on a PC keyboard, with whatever meaning a layout gives it.
    static void pressAt(const Player &player, int scanCode, int key, const QString &text,
                        Qt::KeyboardModifiers modifiers = {})
    {
#ifndef Q_OS_WIN
        scanCode += 8;
#endif
        QKeyEvent event(QEvent::KeyPress, key, modifiers, scanCode, 0, 0, text);
        QCoreApplication::sendEvent(player.window->windowHandle(), &event);
    }

private slots:
    void releasedShortcutsStay()
    {
        const Player player;
        const QList<std::pair<const char *, QKeySequence>> shortcuts{
            {"actionRestart", QKeySequence("F2")},    {"actionRestart", QKeySequence("Ctrl+N")},
            {"actionUndo", QKeySequence("Ctrl+Z")},   {"actionHint", QKeySequence("Ctrl+I")},
            {"actionReview", QKeySequence("Ctrl+R")}, {"actionPractice", QKeySequence("Ctrl+L")},
            {"actionStepBack", QKeySequence("Esc")},  {"actionRedo", QKeySequence("Ctrl+Shift+Z")},
            {"actionQuit", QKeySequence("Ctrl+Q")},   {"actionSpeakBoard", QKeySequence("Ctrl+B")},
            {"actionHowToPlay", QKeySequence("F1")}};
        for (const auto &[action, keys] : shortcuts)
            QVERIFY2(player.find<QAction>(action)->shortcuts().count(keys) == 1, action);
    }

    void fullScreenComesAndGoes()
    {
        const Player player;
        for (const Qt::Key exitText : {Qt::Key_F11, Qt::Key_Escape}) {
            player.press(Qt::Key_F11);
            QTRY_VERIFY(player.window->isFullScreen());
            QVERIFY(player.find<QAction>("actionFullScreen")->isChecked());
            player.activate();
            player.press(exitText);
            QTRY_VERIFY(!player.window->isFullScreen());
            QVERIFY(!player.find<QAction>("actionFullScreen")->isChecked());
            player.activate();
        }
    }

    void menuItemsActOnlyOnWhatIsVisible()
    {
        const Player player;
        player.type("14253");
        QVERIFY(isEnabled(player, "actionResetScore"));
        player.trigger("actionPractice");
        for (const char *action : {"actionResetScore", "actionReview", "actionUndo",
                                   "actionOpponent_easy", "actionSide_o"})
            QVERIFY2(!isEnabled(player, action), action);
        QVERIFY(!player.window->findChild<QWidget *>("retryButton"));
        player.press(Qt::Key_Escape);
        QVERIFY(isEnabled(player, "actionResetScore"));
    }

    void buttonHiddenIsDisabled()
    {
        const Player player;
        const auto check = [&player] {
            const auto buttons = player.window->findChildren<QPushButton *>();
            for (const QPushButton *button : buttons)
                QVERIFY2(button->isVisible() || !button->isEnabled(),
                         qPrintable(button->objectName()));
        };
        check();
        player.type("14253");
        for (const char *button : {"reviewButton", "retryButton", "backButton"}) {
            player.click(button);
            check();
        }
    }

    void heldButtonIsLetGoWhenItLeavesTheScreen()
    {
        const Player player;
        player.type("1425");
        const auto hold = [&player](const char *button) {
            QTest::mousePress(player.find<QWidget>(button), Qt::LeftButton);
            QVERIFY(player.find<QPushButton>(button)->isDown());
        };
        hold("hintButton");
        player.type("3");
        QVERIFY(!player.find<QPushButton>("hintButton")->isDown());
        hold("playAgainButton");
        player.trigger("actionReview");
        player.trigger("actionBack");
        QVERIFY(!player.find<QPushButton>("playAgainButton")->isDown());
    }

    void opponentAndSideCanBeChosenFromTheMenu()
    {
        const Player player;
        QVERIFY(!isEnabled(player, "actionSide_o"));
        player.trigger("actionOpponent_hard");
        player.trigger("actionSide_o");
        player.awaitComputer();
        QCOMPARE(player.status(), "Your turn (O)");
        QVERIFY(player.find<QPushButton>("opponentButton_hard")->isChecked());
        player.click("opponentButton_easy");
        QVERIFY(player.find<QAction>("actionOpponent_easy")->isChecked());
    }

    void tabReachesEveryControlAsOnANewMac()
    {
        QGuiApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusTextControls);
        const Player player;
        player.type("5");
        QStringList stops;
        for (int tab = 0; tab < 9; ++tab) {
            player.press(Qt::Key_Tab);
            stops << player.focus();
        }
        QCOMPARE(stops.join(' '),
                 "offerButton undoButton hintButton practiceButton opponentButton_human "
                 "xBadge swapButton oBadge cell5");
    }

#ifndef Q_OS_MACOS
    void topRowPlaysItsDigitOnAzerty()
    {
        const Player player;
        pressAt(player, 6, Qt::Key_ParenLeft, "(");
        pressAt(player, 3, Qt::Key_Eacute, "é");
        pressAt(player, 10, Qt::Key_9, "9", Qt::ShiftModifier);
        QCOMPARE(player.board(), ".O./.X./..X");
    }

    void shortcutsWorkWithOnlyARussianLayout()
    {
        const Player player;
        player.type("51");
        pressAt(player, 44, u'Я', "я");
        QCOMPARE(player.board(), "O../.X./...");
        pressAt(player, 44, u'Я', "я", Qt::ControlModifier);
        QCOMPARE(player.board(), ".../.X./...");
    }
#endif

    void keypadWithoutNumLockSaysWhy()
    {
        const Player player;
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Clear, Qt::Key_PageUp}) {
            player.trigger("actionRestart");
            player.press(key, Qt::KeypadModifier);
            QCOMPARE(player.message(), "Turn on Num Lock to play with the keypad.");
        }
    }

    void fullScreenRemembersThatTheWindowWasMaximised()
    {
        Player player;
        player.window->showMaximized();
        player.activate();
        player.press(Qt::Key_F11);
        player.reopen();
        QVERIFY(player.window->isFullScreen());
        player.press(Qt::Key_F11);
        QCOMPARE(player.window->windowState() & ~Qt::WindowActive, Qt::WindowMaximized);
    }
};

ADD_SUITE(TestMainWindow)
#include "tst_mainwindow.moc"
