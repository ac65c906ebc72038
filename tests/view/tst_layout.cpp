#include "stress/amount.h"
#include "support/clipping.h"
#include "support/files.h"
#include "support/player.h"
#include "support/suite.h"
#include "support/tour.h"
#include "view/board/boardview.h"
#include "view/widgets/buttonrow.h"

#include <QApplication>
#include <QScreen>

// With SCREENSHOTS set to a folder, the walk through the screens leaves a picture of each step
// there.
class TestLayout : public QObject
{
    Q_OBJECT

    const QFont m_usualFont = QApplication::font();

    static QRect placeOf(const Player &player, const QWidget *widget)
    {
        return {widget->mapTo(player.window.get(), QPoint()), widget->size()};
    }

    static QRect boardPlace(const Player &player)
    {
        return placeOf(player, player.cell(1)) | placeOf(player, player.cell(9));
    }

    static QPalette highContrast()
    {
        QPalette palette(Qt::black, Qt::black);
        palette.setColor(QPalette::Link, Qt::yellow);
        return palette;
    }

    // The place of the filled button in the screen's own panel.
    static std::optional<QRect> primaryButtonRect(const Player &player)
    {
        const auto buttons = player.window->findChild<Screen *>()->findChildren<QPushButton *>();
        for (const QPushButton *button : buttons) {
            if (button->isVisible() && button->property("primary").toBool())
                return placeOf(player, button);
        }
        return std::nullopt;
    }

private slots:
    void cleanup() { QApplication::setFont(m_usualFont); }

    void everyScreenFitsAnyFontAndShape_data()
    {
        QTest::addColumn<int>("points");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("smallestCell");
        const QList<Language> languages = languagesToTry();
        for (const Language &each : languages) {
            const QByteArray language = each.code.toLatin1();
            const auto add = [language](int points, const char *shape, QSize size, int cell) {
                QTest::addRow("%s-%dpt-%s", language.constData(), points, shape)
                    << points << QString(language) << size << cell;
            };
            for (const int points : {9, 14, 20, 28}) {
                add(points, "first", {}, 90);
                add(points, "least", {1, 1}, 40);
            }
            add(9, "narrow", {360, 540}, 80);
            add(9, "quarter", {679, 354}, 80);
            add(12, "quarter", {679, 354}, 80);
            add(9, "laptop", {1366, 740}, 180);
            add(11, "strip", {1400, 460}, 100);
            add(9, "full", {1920, 1080}, 250);
            add(28, "full", {1920, 1080}, 250);
        }
    }

    void everyScreenFitsAnyFontAndShape()
    {
        QFETCH(int, points);
        QFETCH(QString, language);
        QFETCH(QSize, size);
        QFETCH(int, smallestCell);
        const QRect screen = QGuiApplication::primaryScreen()->availableGeometry();
        if (screen.size() != QSize(1920, 1080))
            QSKIP("This needs the screen that ctest sets up");
        QFont font = m_usualFont;
        font.setPointSize(points);
        QApplication::setFont(font);
        Player player(language);
        player.trigger("actionAnimation");
        if (points == 20) // so that the pictures show every theme
            player.trigger("actionDarkTheme");
        if (points == 14)
            QApplication::setPalette(highContrast());
        const bool isLeast = size == QSize(1, 1);
        if (size.isValid()) {
            player.resize(size);
            QCOMPARE(player.window->size(), isLeast ? player.window->minimumSize() : size);
        } else {
            QVERIFY(screen.contains(QRect({0, 0}, player.window->frameSize())));
        }

        const QRect first = boardPlace(player);
        QCOMPARE(first.width(), first.height());
        if (player.window->width() > player.window->height() * 3 / 2) {
            QVERIFY(first.height() >= 0.7 * player.window->height());
            QVERIFY(placeOf(player, player.find<QWidget>("undoButton")).left() > first.right());
        }
        int count = 0;
        std::optional<QRect> back;
        std::optional<QRect> primary;
        const Tour tour(player, [&](const char *step) {
            Player::settle();
            if (const QString folder = qEnvironmentVariable("SCREENSHOTS"); !folder.isEmpty())
                player.window->grab().save(
                    QString::asprintf("%s/%s-%02d-%s.png", qPrintable(folder),
                                      QTest::currentDataTag(), ++count, step));
            const QStringList clipped = clippedWidgets(*player.window);
            QVERIFY2(clipped.isEmpty(), qPrintable(step + (": " + clipped.join(' '))));
            // Back keeps the left end of the bottom row in every screen, and the primary button the
            // right.
            if (player.screen() != "PlayScreen" && player.screen() != "RetryScreen") {
                const QRect backNow = player.placeOf("backButton");
                const QRect primaryNow = primaryButtonRect(player).value();
                back = back.value_or(backNow);
                primary = primary.value_or(primaryNow);
                QVERIFY2(backNow.contains(back->center()), step);
                QVERIFY2((primaryNow.bottomRight() - primary->bottomRight()).manhattanLength() <= 2,
                         step);
            }
            if (QStringList{"PlayScreen", "ReviewScreen", "RetryScreen", "LessonScreen",
                            "FinalTestScreen", "LessonListScreen", "MedalScreen"}
                    .contains(player.screen())) {
                QList<QPushButton *> row =
                    player.window->findChild<ButtonRow *>()->findChildren<QPushButton *>();
                row.removeIf([](QWidget *each) {
                    return each->isHidden() || each->objectName() == "moreButton";
                });
                QVERIFY2(row.size() <= 3, step);
                for (const QPushButton *each : std::as_const(row))
                    QVERIFY2(each->y() == 0, step);
            }
            if (!player.boardView()->isVisible())
                return;
            if (player.screen()
                == "HowItWorksScreen") { // whose sheet shares the room with the board
                QVERIFY2(player.cell(1)->width() >= 36, step);
                return;
            }
            QVERIFY2(player.cell(1)->width() >= smallestCell, step);
            // Only in the very smallest window may a long message take some of the board's room.
            QVERIFY2(isLeast || boardPlace(player) == first, step);
        });
        tour.visitEveryScreen();
    }

    void scoreTurnAndButtonsGrowWithTheWindow()
    {
        Player player;
        player.resize({440, 700});
        const auto heights = [&player] {
            QList<int> list;
            for (const char *name : {"scoreLabel", "statusLabel", "undoButton"})
                list << player.find<QWidget>(name)->fontMetrics().height();
            return list;
        };
        const QList<int> small = heights();
        player.resize({1280, 960});
        const QList<int> large = heights();
        for (int index = 0; index < small.size(); ++index)
            QVERIFY(large[index] > small[index] * 1.3);
    }

    void windowFollowsANewDesktopFont()
    {
        Player player;
        const int before = player.find<QWidget>("undoButton")->fontMetrics().height();
        QApplication::setFont(QFont(m_usualFont.family(), 24));
        Player::settle();
        QVERIFY(player.find<QWidget>("undoButton")->fontMetrics().height() > before);
        QTRY_COMPARE(clippedWidgets(*player.window), QStringList());
    }

    void messagesDoNotBuryEachOther()
    {
        Player player;
        player.quit();
        writeFile(player.path("save.json"), R"({"version": 99})");
        player.reopen();
        QTRY_VERIFY(player.find<QLabel>("warningLabel")->isVisible());
        player.type("1259");
        player.trigger("actionHint");
        player.type("0");
        for (const QSize size : {QSize(440, 700), QSize(679, 354), QSize(1, 1)}) {
            player.resize(size);
            for (const char *name : {"coachLabel", "refusalLabel", "warningLabel"})
                QVERIFY2(player.find<QLabel>(name)->isVisible(), name);
            QCOMPARE(clippedWidgets(*player.window), QStringList());
        }
    }

    void screenNeedsOnlyAGameAndADescription()
    {
        struct BareScreen : BoardScreen
        {
            explicit BareScreen(const Context &context)
                : BoardScreen(context)
            {
                setGame(ownGame);
            }
            void describe(State &state) const override { state.scoreboard.title = "Bare"; }

            GameModel ownGame;
        };
        const Player player;
        // The context is protected, so this borrows it from the top screen.
        struct Borrower : Screen
        {
            static Context from(const Screen &screen) { return (screen.*&Borrower::context)(); }
        };
        const Context context = Borrower::from(*player.window->findChild<Screen *>());
        context.screens.open(new BareScreen(context));
        player.type("14253");
        player.trigger("actionLanguage_de");
        QCOMPARE(player.label("resultLabel"), player.status());
        QCOMPARE(clippedWidgets(*player.window), QStringList());
        player.click("backButton");
        QCOMPARE(player.board(), ".../.../...");
    }

    void clippingCheckSeesAClippedButton()
    {
        Player player;
        player.find<QWidget>("undoButton")->resize(8, 8);
        QCOMPARE(clippedWidgets(*player.window), QStringList{"undoButton"});
    }
};

ADD_SUITE(TestLayout)
#include "tst_layout.moc"
