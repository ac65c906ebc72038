#include "support/player.h"
#include "support/suite.h"
#include "view/style/controlstyle.h"
#include "view/style/platformtraits.h"

#include <QApplication>
#include <QScopedValueRollback>

// The real window, with each system's habits in turn.
class TestSystems : public QObject
{
    Q_OBJECT

    static void addSystems()
    {
        QTest::addColumn<System>("system");
        QTest::addColumn<quint32>("scanCodeOf5");
        QTest::addColumn<quint32>("virtualKeyOf5");
        QTest::newRow("Linux") << System::Linux << 14U << 0U;
        QTest::newRow("Windows") << System::Windows << 6U << 0x35U;
        QTest::newRow("Mac") << System::Mac << 0U << 0x17U;
    }

private slots:
    void noKeyIsGivenTwiceAndFullScreenTakesEachOfItsOwn_data() { addSystems(); }
    void noKeyIsGivenTwiceAndFullScreenTakesEachOfItsOwn()
    {
        QFETCH(System, system);
        const QScopedValueRollback pretending(platformTraits(), traitsOf(system));
        const Player player;
        QList<QKeySequence> keys;
        const auto actions = player.window->findChildren<QAction *>();
        for (const QAction *action : actions)
            keys << action->shortcuts();
        for (const QKeySequence &key : std::as_const(keys))
            QVERIFY2(keys.count(key) == 1, qPrintable(key.toString()));
        QCOMPARE(keys.contains(QKeySequence("Ctrl+Meta+F")), system == System::Mac);

        const QList<QKeySequence> own = player.find<QAction>("actionFullScreen")->shortcuts();
        for (const QKeySequence &key : own) {
            const bool wasFull = player.window->isFullScreen();
            QTest::keySequence(player.window->windowHandle(), key);
            player.activate();
            QCOMPARE(player.window->isFullScreen(), !wasFull);
        }
    }

    void topRowOfAFrenchKeyboardPlays_data() { addSystems(); }
    void topRowOfAFrenchKeyboardPlays()
    {
        QFETCH(System, system);
        QFETCH(quint32, scanCodeOf5);
        QFETCH(quint32, virtualKeyOf5);
        const QScopedValueRollback pretending(platformTraits(), traitsOf(system));
        const Player player;
        QKeyEvent press(QEvent::KeyPress, Qt::Key_ParenLeft, {}, scanCodeOf5, virtualKeyOf5, 0,
                        "(");
        QCoreApplication::sendEvent(player.window->focusWidget(), &press);
        QCOMPARE(player.board(), ".../.X./...");
    }

    void styleIsFusion()
    {
        const Player player;
        QCOMPARE(qobject_cast<ControlStyle *>(QApplication::style())->baseStyle()->name(),
                 "fusion");
    }

    void everyThemeKeepsTheStyleThatTheProgramStartedWith()
    {
        for (const char *style : {"windows", "fusion"}) {
            QApplication::setStyle(style); // as the -style option does
            const Player player;
            for (const char *theme : {"actionDarkTheme", "actionLightTheme", "actionSystemTheme"}) {
                player.trigger(theme);
                const auto *inUse = qobject_cast<ControlStyle *>(QApplication::style());
                QVERIFY(inUse);
                QCOMPARE(inUse->baseStyle()->name(), style);
            }
        }
    }

    void momentumOfATrackpadStepsNoReview()
    {
        const Player player;
        player.type("14253");
        player.trigger("actionReview");
        player.press(Qt::Key_Home);
        const auto turn = [&player](Qt::ScrollPhase phase) {
            QWheelEvent wheel({9, 9}, {9, 9}, {}, {0, -120}, {}, {}, phase, false);
            QCoreApplication::sendEvent(player.window.get(), &wheel);
        };
        turn(Qt::ScrollUpdate);
        const QString afterTheFingers = player.status();
        turn(Qt::ScrollMomentum);
        QCOMPARE(player.status(), afterTheFingers);
        turn(Qt::ScrollUpdate);
        QVERIFY(player.status() != afterTheFingers);
    }
};

ADD_SUITE(TestSystems)
#include "tst_systems.moc"
