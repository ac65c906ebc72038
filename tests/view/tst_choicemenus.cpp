#include "support/files.h"
#include "support/player.h"
#include "support/suite.h"
#include "view/board/boardview.h"
#include "view/board/cellbutton.h"
#include "view/style/controlstyle.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QProxyStyle>
#include <QScreen>

class TestChoiceMenus : public QObject
{
    Q_OBJECT

    static bool isDark(const Player &player)
    {
        return player.window->palette().window().color().lightness() < 128;
    }

private slots:
    void viewMenuAndWindowAreRemembered()
    {
        SKIP_WITHOUT_FONT("ko");
        Player player;
        for (const char *action : {"actionNumbers", "actionKeypad", "actionAnimation",
                                   "actionDarkTheme", "actionLanguage_ko"})
            player.trigger(action);
        player.window->setGeometry(60, 40, 400, 550);
        QCoreApplication::processEvents();

        player.reopen("");
        const CellState state = player.find<CellButton>("cell1")->state();
        QVERIFY(state.showsNumber);
        QCOMPARE(state.number, 7);
        QVERIFY(!player.find<QAction>("actionAnimation")->isChecked());
        QVERIFY(isDark(player));
        QCOMPARE(player.status(), "플레이어 X의 차례입니다");
        QCOMPARE(player.window->size(), QSize(400, 550));
        QVERIFY((player.window->geometry().topLeft() - QPoint(60, 40)).manhattanLength() < 32);
    }

    void systemThemeComesBack()
    {
        Player player;
        const QColor system = player.window->palette().window().color();
        player.trigger(isDark(player) ? "actionLightTheme" : "actionDarkTheme");
        QVERIFY(player.window->palette().window().color() != system);
        player.trigger("actionSystemTheme");
        QCOMPARE(player.window->palette().window().color(), system);
    }

    void languageOptionLastsForOneRun()
    {
        SKIP_WITHOUT_FONT("ko");
        Player player;
        player.trigger("actionLanguage_en");
        player.reopen("ko");
        QCOMPARE(player.status(), "플레이어 X의 차례입니다");
        player.reopen("");
        QCOMPARE(player.status(), "Player X's turn");
    }

    void nonsenseInTheFileFallsBackToDefaults()
    {
        Player player;
        player.quit();
        writeFile(
            player.path("preferences.ini"),
            "[General]\nnumbers=junk\nkeypad=junk\ntheme=junk\nlanguage=junk\ngeometry=junk\n");
        player.reopen("");
        QVERIFY(!player.find<QAction>("actionNumbers")->isChecked());
        QVERIFY(!player.find<QAction>("actionKeypad")->isChecked());
        QVERIFY(player.find<QAction>("actionSystemTheme")->isChecked());
        QVERIFY(player.find<QAction>("actionSystemLanguage")->isChecked());
    }

    void windowComesBackOnAScreenThatIsThere_data()
    {
        const QRect screen = QGuiApplication::primaryScreen()->availableGeometry();
        QTest::addColumn<QRect>("saved");
        QTest::newRow("monitor gone") << QRect(9000, 100, 400, 550);
        QTest::newRow("one corner in sight")
            << QRect(screen.bottomRight() - QPoint(20, 20), QSize(400, 550));
        QTest::newRow("too big") << QRect(0, 0, 5000, 4000);
    }

    void windowComesBackOnAScreenThatIsThere()
    {
        QFETCH(QRect, saved);
        Player player;
        player.window->setGeometry(saved);
        player.reopen();
        const QMargins frame(2, 2, 2, 2); // the offscreen platform shifts a window by its own
        QVERIFY(player.window->screen()->availableGeometry().contains(player.window->geometry()
                                                                      - frame));
    }

    void languageChangesAtOnceEverywhere()
    {
        SKIP_WITHOUT_FONT("ko");
        Player player;
        player.type("55");
        player.trigger("actionLanguage_ko");
        QCOMPARE(player.status(), "플레이어 O의 차례입니다");
        QCOMPARE(player.message(), "5번 칸에는 이미 X가 있어요. 빈칸을 골라 주세요.");
        QCOMPARE(player.cell(5)->accessibleName(), "5번, 한가운데, X");
        QCOMPARE(player.window->windowTitle(), "틱택토");
        player.type("1238");
        QCOMPARE(player.status(), "플레이어 X 승리!");
        player.press(Qt::Key_F2);
        player.type("123546879");
        QCOMPARE(player.status(), "무승부입니다!");
    }

    void dialogsHaveNoStockIcons()
    {
        struct StyleWithIcons : QProxyStyle
        {
            int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                          QStyleHintReturn *data) const override
            {
                return hint == SH_DialogButtonBox_ButtonsHaveIcons
                           ? 1
                           : QProxyStyle::styleHint(hint, option, widget, data);
            }
        };
        for (const char *action : {"actionHowToPlay", "actionAbout", "actionResetScore"}) {
            const Player player;
            player.type("14253");
            QApplication::setStyle(new ControlStyle(new StyleWithIcons));
            player.trigger(action);
            const QList<QPushButton *> buttons =
                player.window->findChild<QDialog *>()->findChildren<QPushButton *>();
            QVERIFY(!buttons.isEmpty());
            for (const QPushButton *button : buttons)
                QVERIFY2(button->icon().isNull(), action);
        }
    }
};

ADD_SUITE(TestChoiceMenus)
#include "tst_choicemenus.moc"
