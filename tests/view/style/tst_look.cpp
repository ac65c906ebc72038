#include "support/clipping.h"
#include "support/player.h"
#include "support/suite.h"
#include "view/board/boardview.h"
#include "view/board/cellpainter.h"
#include "view/style/colors.h"
#include "view/widgets/playercard.h"

#include <QApplication>

class TestLook : public QObject
{
    Q_OBJECT

    static QImage pictureOf(QWidget *widget, qreal scale = 1)
    {
        QImage image(widget->size() * scale, QImage::Format_RGB32);
        image.setDevicePixelRatio(scale);
        const QRect place(widget->mapTo(widget->window(), QPoint()), widget->size());
        widget->window()->render(&image, {}, place); // with whatever lies behind it
        return image;
    }

    static QColor colorAt(const QImage &image, qreal x, qreal y)
    {
        return image.pixelColor(image.width() * x, image.height() * y);
    }

    static QStringList weakPairsIn(const QPalette &palette)
    {
        const Colors colors(palette);
        const BoardColors board(palette);
        QStringList weak;
        const auto need = [&weak](double ratio, const QString &name, const QColor &a,
                                  const QColor &b) {
            if (contrast(a, b) < ratio)
                weak << name;
        };
        const QMap<QString, QColor> inks{{"faint", colors.muted},
                                         {"x", colors.x},
                                         {"o", colors.o},
                                         {"good", colors.good},
                                         {"bad", colors.bad}};
        need(4.5, "text on the window", colors.text, colors.window);
        need(4.5, "text on a card", colors.text, colors.card);
        for (const auto &[name, ink] : inks.asKeyValueRange()) {
            need(4.5, name + " on the window", ink, colors.window);
            need(4.5, name + " on a card", ink, colors.card);
            need(4.5, "ink on " + name, colors.textColorOn(ink), ink);
            need(4.5, "text on a tint of " + name, colors.text, colors.tinted(ink));
            need(3, name + " on what is chosen", ink, colors.tinted(colors.x));
        }
        for (const char *name : {"a", "b", "c", "d", "e", "f", "g"})
            need(4.5, "a first letter", colors.textColorOn(colors.ofName(name)),
                 colors.ofName(name));
        need(3, "a star's edge", darkGold, gold);
        need(3, "a crown's edge", nightBlue, gold);

        need(3, "a tile's outline", board.outline, board.background);
        need(3, "a pale mark", board.pale, board.tile);
        const QColor band =
            mix(board.tile, Qt::white, board.isHighContrast ? 0 : board.band.alphaF());
        need(3, "X on a band", board.x, band);
        need(3, "O on a band", board.o, band);
        need(4.5, "a number", board.number, board.tile);
        for (const QColor &color : {board.x, board.o, board.good, board.bad, board.pale}) {
            need(4.5, color.name() + " on a tile", color, board.tile);
            need(4.5, "dark ink on " + color.name(), board.background, color);
        }
        return weak;
    }

private slots:
    void marksStandOutOnAnyPalette_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::addColumn<QColor>("desktop");
        QTest::newRow("light") << "actionLightTheme" << QColor();
        QTest::newRow("dark") << "actionDarkTheme" << QColor();
        for (const char *color : {"white", "black", "#808080", "#606060", "navy", "darkorange"})
            QTest::addRow("a desktop in %s", color) << "actionSystemTheme" << QColor(color);
    }

    void marksStandOutOnAnyPalette()
    {
        QFETCH(QString, theme);
        QFETCH(QColor, desktop);
        Player player;
        player.trigger("actionAnimation");
        player.trigger(theme);
        if (desktop.isValid())
            QApplication::setPalette(QPalette(desktop, desktop));

        const auto markContrast = [&player](Cell cell) {
            const QImage image = pictureOf(player.cell(cell));
            const QColor highlight = player.cell(cell)->text() == "X" ? colorAt(image, 0.35, 0.35)
                                                                      : colorAt(image, 0.5, 0.25);
            return contrast(highlight, colorAt(image, 0.5, 0.08));
        };
        for (const QChar digit : QStringView(u"9415273")) { // ends with dimmed marks of both kinds
            player.type(digit);
            for (const Cell cell : player.match->game().moves())
                QVERIFY2(markContrast(cell) >= 3, qPrintable(player.board()));
        }
        QCOMPARE(player.status(), "Player X wins!");
    }

    void highContrastHasOutlinesAndFullText_data()
    {
        QTest::addColumn<QColor>("ground");
        QTest::addColumn<QColor>("ink");
        QTest::newRow("white on black") << QColor(Qt::black) << QColor(Qt::white);
        QTest::newRow("black on white") << QColor(Qt::white) << QColor(Qt::black);
        QTest::newRow("soft") << QColor(0xfffaef) << QColor(0x3d3d3d);
    }

    void highContrastHasOutlinesAndFullText()
    {
        QFETCH(QColor, ground);
        QFETCH(QColor, ink);
        const Player player;
        QApplication::setPalette(QPalette(ink, ground, ink, ink, ink, ink, ink, ground, ground));
        player.resize({900, 900});
        QCOMPARE(weakPairsIn(QApplication::palette()).join(", "), "");
        QCOMPARE(BoardColors(QApplication::palette()).tile, ground);
        const auto strongestIn = [&ground](const QImage &image) {
            double strongest = 1;
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x)
                    strongest = std::max(strongest, contrast(image.pixelColor(x, y), ground));
            }
            return strongest;
        };
        player.trigger("actionNumbers");
        for (const char *name : {"cell1", "hintButton", "opponentButton_human"}) {
            const QImage image = pictureOf(player.find<QWidget>(name));
            const int middle = image.width() / 2;
            QVERIFY2(strongestIn(image.copy(middle, 0, 1, 8)) >= 3, name);
            const QImage text = image.copy(image.rect() - QMargins(8, 8, 8, 8));
            QVERIFY2(strongestIn(text) >= contrast(ink, ground) * 0.9, name);
        }
    }

    void everyPairOfColorsHasItsContrast_data() { marksStandOutOnAnyPalette_data(); }

    // Text needs 4.5 to 1, and a shape 3 to 1.
    void everyPairOfColorsHasItsContrast()
    {
        QFETCH(QString, theme);
        QFETCH(QColor, desktop);
        const Player player;
        player.trigger(theme);
        const QPalette palette =
            desktop.isValid() ? QPalette(desktop, desktop) : QApplication::palette();
        QCOMPARE(weakPairsIn(palette).join(", "), "");
        const QColor card = Colors(palette).card;
        if (!desktop.isValid()) // a star, or else its edge, stands out from its card
            QVERIFY(std::max(contrast(gold, card), contrast(darkGold, card)) >= 3);
    }

    void noStrokeCrossesANumberAMarkOrACard()
    {
        const Player player;
        player.trigger("actionAnimation");
        player.type("59");
        const auto picture = [&player](const BoardOverlay &overlay) {
            player.boardView()->setOptions({.isAnimated = false, .overlay = overlay});
            return pictureOf(player.boardView());
        };
        BoardOverlay signs;
        signs.previews[7] = {Mark::X, 1};
        BoardOverlay lines = signs;
        for (const Line &line : allLines)
            lines.lines.push_back(line);
        const QImage withLines = picture(lines);
        const QImage withSigns = picture(signs);
        QVERIFY(withLines != withSigns);

        const BoardColors colors(player.window->palette());
        for (const Cell cell : {5, 7, 9}) {
            const QRect inside = player.cell(cell)->geometry() - QMargins(8, 8, 8, 8);
            int inked = 0;
            for (int y = inside.top(); y <= inside.bottom(); ++y) {
                for (int x = inside.left(); x <= inside.right(); ++x) {
                    const bool isInk = contrast(withSigns.pixelColor(x, y), colors.tile) > 3;
                    inked += isInk;
                    QVERIFY(!isInk
                            || contrast(withLines.pixelColor(x, y), withSigns.pixelColor(x, y))
                                   < 2);
                }
            }
            QVERIFY(inked > 200);
        }
    }

    void outlineOfTheFocusWaitsForTheKeyboard()
    {
        const Player player;
        const auto isOutlined = [&player](Cell cell) {
            const QImage image = pictureOf(player.cell(cell));
            return image.pixelColor(image.width() / 2, 1) == Qt::white;
        };
        QVERIFY(player.cell(5)->hasFocus() && !isOutlined(5));
        player.press(Qt::Key_Left);
        QVERIFY(isOutlined(4));
        player.clickCells("1");
        QVERIFY(player.cell(1)->hasFocus() && !isOutlined(1));
    }

    void scoreIsPaintedInALargeWindow()
    {
        const Player player;
        player.type("14253");
        player.resize({1920, 1080});
        const QImage score = player.find<QWidget>("scoreLabel")->grab().toImage();
        QImage blank = score;
        blank.fill(score.pixel(0, 0));
        QVERIFY(score != blank);
    }

    void flatGroundUnderTranslucentTextIsNoHighContrast()
    {
        const QColor ink(0, 0, 0, 216); // as on macOS 26
        const Colors colors(
            QPalette(ink, Qt::white, ink, ink, ink, ink, ink, Qt::white, Qt::white));
        QVERIFY(!colors.isHighContrast);
        QVERIFY(colors.card != colors.window);
    }

    void contrastIsTheWcagRatio()
    {
        QCOMPARE(qRound(contrast(Qt::black, Qt::white)), 21);
        QCOMPARE(qRound(contrast(Qt::white, QColor(0x767676)) * 100), 454);
        for (int grey = 0; grey < 256; grey += 5) {
            const QColor ground(grey, grey, grey);
            QVERIFY(contrast(ground, readableOn(ground, Qt::gray)) >= 4.5);
        }
    }

    // A stretched picture would smear the edge over more pixels as the scale grows.
    void marksAreSharpAtAnyScale()
    {
        Player player;
        player.trigger("actionAnimation");
        player.type("159");
        for (const qreal scale : {1.0, 1.5, 2.0}) {
            const QImage image = pictureOf(player.cell(5), scale);
            const QColor tile = colorAt(image, 0.5, 0.5);
            const QColor highlight = colorAt(image, 0.25, 0.5);
            QVERIFY(tile != highlight);
            int blended = 0;
            for (int x = image.width() / 4; x < image.width() / 2; ++x) {
                const QColor color = image.pixelColor(x, image.height() / 2);
                blended += color != tile && color != highlight;
            }
            QVERIFY2(blended <= 1, qPrintable(QString("%1 at %2").arg(blended).arg(scale)));
        }
    }

    void boardIsSquareAndStaysPutAndNothingIsClipped_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("smallest") << QSize(360, 540);
        QTest::newRow("wide") << QSize(780, 540);
    }

    void boardIsSquareAndStaysPutAndNothingIsClipped()
    {
        QFETCH(QSize, size);
        Player player;
        player.resize(size);
        QTRY_COMPARE(player.window->size(), size);
        QCoreApplication::processEvents();
        const auto place = [&player] {
            return QRect(player.cell(5)->mapTo(player.window.get(), QPoint()),
                         player.cell(5)->size());
        };
        const QRect first = place();
        QCOMPARE(first.width(), first.height());
        QVERIFY(size.width() > size.height() || qAbs(first.center().x() - size.width() / 2) <= 2);

        for (const char *language : {"actionLanguage_ko", "actionLanguage_en"}) {
            player.trigger(language);
            player.trigger("actionRestart");
            for (const QChar key : QStringView(u"1q0123476985")) {
                player.type(key);
                QCOMPARE(place(), first);
                QCOMPARE(clippedWidgets(*player.window), QStringList());
            }
        }
    }

    void boardIsNotMirroredRightToLeft()
    {
        Player player;
        player.window->setLayoutDirection(Qt::RightToLeft);
        player.press(Qt::Key_Left);
        QCOMPARE(player.focus(), "cell4");
        QVERIFY(player.cell(4)->x() < player.cell(5)->x());
    }

    void playerToMoveIsLit()
    {
        Player player;
        const auto lit = [&player] {
            return QString(player.find<PlayerCard>("xBadge")->isHighlighted() ? "X" : "")
                   + (player.find<PlayerCard>("oBadge")->isHighlighted() ? "O" : "");
        };
        QCOMPARE(lit(), "X");
        player.type("1");
        QCOMPARE(lit(), "O");
        player.type("23546879");
        QCOMPARE(lit(), "");
    }
};

ADD_SUITE(TestLook)
#include "tst_look.moc"
