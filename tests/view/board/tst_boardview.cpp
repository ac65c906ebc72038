#include "support/boards.h"
#include "support/player.h"
#include "support/suite.h"
#include "view/board/boardview.h"
#include "view/board/cellbutton.h"
#include "view/style/colors.h"
#include "view/widgets/confetti.h"

#include <QScreen>
#include <QSignalSpy>
#include <QWindow>

class TestBoardView : public QObject
{
    Q_OBJECT

    // The first game in which that player wins on that line alone.
    static std::optional<Cells> gameWonOn(const Line &line, Mark winner)
    {
        static const auto positions = everyPosition();
        for (const auto &[board, moves] : positions) {
            if (board.winner() == winner && board.winningLines() == std::vector{line})
                return moves;
        }
        return std::nullopt;
    }

private slots:
    void opensOnAnEmptyBoardReadyForKeys()
    {
        Player player;
        QCOMPARE(player.board(), ".../.../...");
        QCOMPARE(player.status(), "Player X's turn");
        QCOMPARE(player.label("detailLabel"), "Move 1");
        player.type("3");
        QCOMPARE(player.board(), "..X/.../...");
        QCOMPARE(player.status(), "Player O's turn");
        QCOMPARE(player.label("detailLabel"), "Move 2");
        QCOMPARE(player.focus(), "cell3");
    }

    void everyLineWinsForBothPlayers_data()
    {
        QTest::addColumn<Line>("line");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("winner");
        const std::vector<std::pair<Line, const char *>> lines{
            {{1, 2, 3}, "top row"},       {{4, 5, 6}, "middle row"},    {{7, 8, 9}, "bottom row"},
            {{1, 4, 7}, "left column"},   {{2, 5, 8}, "middle column"}, {{3, 6, 9}, "right column"},
            {{1, 5, 9}, "downhill line"}, {{3, 5, 7}, "uphill line"}};
        for (const auto &[line, name] : lines) {
            QTest::addRow("X by mouse, %s", name) << line << name << "X";
            QTest::addRow("O by keys, %s", name) << line << name << "O";
        }
    }

    void everyLineWinsForBothPlayers()
    {
        QFETCH(Line, line);
        QFETCH(QString, name);
        QFETCH(QString, winner);
        Player player;
        player.trigger("actionAnimation");
        const Cells moves = gameWonOn(line, winner == "X" ? Mark::X : Mark::O).value();
        for (const Cell cell : moves) {
            if (winner == "X")
                player.click(player.cell(cell));
            else
                player.type(QString::number(cell));
        }
        QCOMPARE(player.status(), "Player " + winner + " wins!");
        QCOMPARE(player.label("detailLabel"), name);
        // The tiles fill with the winner's colour, and so does the way from one to the next.
        const QColor fill =
            BoardColors(player.window->palette()).of(winner == "X" ? Mark::X : Mark::O);
        const QImage image = player.window->grab().toImage();
        for (const int index : {0, 1}) {
            const QPoint from = player.centreOf(player.cell(line.at(index)));
            const QPoint to = player.centreOf(player.cell(line.at(index + 1)));
            QCOMPARE(image.pixelColor((from + to) / 2), fill);
        }
        for (const Cell cell : allCells) {
            const QRect tile = player.placeOf(QString("cell%1").arg(cell));
            const QColor ground =
                image.pixelColor(tile.center().x(), tile.top() + tile.height() / 8);
            QCOMPARE(ground == fill, contains(line, cell));
        }
    }

    void fullBoardIsADrawUnlessTheLastMoveWins()
    {
        Player player;
        player.clickCells("123546879");
        QCOMPARE(player.status(), "It's a draw!");
        player.click("playAgainButton");
        player.clickCells("124365897");
        QCOMPARE(player.status(), "Player X wins!");
    }

    void bothLinesOfADoubleWinAreJoinedAndNamed()
    {
        Player player;
        player.type("253648791");
        QCOMPARE(player.label("detailLabel"), "top row, left column");
        QCOMPARE(player.boardView()->state().highlights.size(), 2U);
    }

    void winIsCelebratedBrieflyAndDelaysNothing()
    {
        const Player player;
        const auto *confetti = player.window->findChild<Confetti *>();
        player.type("14253");
        QVERIFY(confetti->isFlying());
        player.click("playAgainButton");
        QVERIFY(!confetti->isFlying());

        player.type("14253");
        QTRY_VERIFY(!confetti->isFlying());
        player.trigger("actionReview");
        player.press(Qt::Key_End);
        QVERIFY(!confetti->isFlying());

        player.trigger("actionAnimation");
        player.press(Qt::Key_F2);
        player.type("14253");
        QVERIFY(!confetti->isFlying());
    }

    // Only the parts that change are painted again, and that must leave no crumbs.
    void screenMatchesAFreshPainting()
    {
        if (QGuiApplication::platformName() != "offscreen")
            QSKIP("A real screen has a pointer, and may smooth letters in its own way");
        Player player;
        const auto isFresh = [&player] {
            const QImage shown =
                player.window->screen()->grabWindow(player.window->winId()).toImage();
            const QImage fresh = player.window->grab().toImage();
            for (int y = 0; y < fresh.height(); ++y) {
                for (int x = 0; x < fresh.width(); ++x) {
                    if (contrast(shown.pixelColor(x, y), fresh.pixelColor(x, y)) > 1.1)
                        return false;
                }
            }
            return true;
        };
        for (const char *moves : {"124365897", "12539"}) {
            player.clickCells(moves);
            QTRY_VERIFY(isFresh());
            player.trigger("actionReview");
            player.press(Qt::Key_Left);
            QTRY_VERIFY(isFresh());
            player.press(Qt::Key_F2);
            player.clickCells("55");
            QTRY_VERIFY(isFresh());
            player.trigger("actionUndo");
            QTRY_VERIFY(isFresh());
        }
    }

    void refusalExplainsAndCostsNoTurn_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("message");
        const char *taken = "X has already taken cell 5. Choose an empty cell.";
        QTest::newRow("letter") << "q"
                                << "“q” is not a number. Type the number of an empty cell.";
        QTest::newRow("Hangul") << "ㅂ"
                                << "“ㅂ” is not a number. Type the number of an empty cell.";
        QTest::newRow("zero") << "0"
                              << "There is no cell 0. Type a number from 1 to 9.";
        QTest::newRow("taken, by key") << "5" << taken;
        QTest::newRow("taken, by click") << "" << taken;
    }

    void refusalExplainsAndCostsNoTurn()
    {
        QFETCH(QString, typed);
        QFETCH(QString, message);
        Player player;
        player.type("5");
        player.heard();
        if (typed.isEmpty())
            player.clickCells("5");
        player.type(typed);
        QCOMPARE(player.message(), message);
        QCOMPARE(player.heard(), QStringList{message});
        QCOMPARE(player.status(), "Player O's turn");
        QVERIFY(player.find<QLabel>("statusLabel")->isVisible());

        player.type("1");
        QCOMPARE(player.board(), "O../.X./...");
        QCOMPARE(player.message(), "");
    }

    void shortcutsTabAndModifiersAreNoErrors()
    {
        Player player;
        for (const Qt::Key key : {Qt::Key_Shift, Qt::Key_Control, Qt::Key_Escape, Qt::Key_Backspace,
                                  Qt::Key_Delete, Qt::Key_Tab})
            player.press(key);
        player.type("j5", Qt::ControlModifier);
        QCOMPARE(player.message(), "");
        QCOMPARE(player.board(), ".../.../...");
    }

    void inputAfterTheEndChangesNothing()
    {
        Player player;
        player.type("14253");
        player.clickCells("91");
        player.type("60x");
        player.press(Qt::Key_Return);
        player.press(Qt::Key_Space);
        QCOMPARE(player.board(), "XXX/OO./...");
        QCOMPARE(player.status(), "Player X wins!");
        QCOMPARE(player.message(), "Player X wins!");
    }

    void restartWorksByMenuKeyAndButton()
    {
        Player player;
        const QList<std::function<void()>> ways{
            [&] { player.trigger("actionRestart"); },
            [&] { QTest::keySequence(player.window->windowHandle(), QKeySequence::New); },
            [&] { player.press(Qt::Key_F2); }, [&] { player.click("playAgainButton"); },
            [&] {
                player.press(Qt::Key_Tab);
                player.press(Qt::Key_Return);
            }};
        for (const auto &restart : ways) {
            player.type("14253");
            QCOMPARE(player.status(), "Player X wins!");
            restart();
            QCOMPARE(player.board(), ".../.../...");
            QCOMPARE(player.status(), "Player X's turn");
            QVERIFY(player.focus().startsWith("cell"));
        }
    }

    void arrowsMoveInTwoDimensionsAndStopAtTheEdge()
    {
        Player player;
        player.press(Qt::Key_Up);
        player.press(Qt::Key_Up);
        player.press(Qt::Key_Left, Qt::KeypadModifier); // as every arrow comes on macOS
        player.press(Qt::Key_Return);
        QCOMPARE(player.focus(), "cell1");
        player.press(Qt::Key_Down);
        player.press(Qt::Key_Right);
        player.press(Qt::Key_Space);
        QCOMPARE(player.board(), "X../.O./...");
    }

    void doubleClickPlacesOneMarkAndIsNoMistake()
    {
        Player player;
        player.doubleClick("cell5");
        QCOMPARE(player.board(), ".../.X./...");
        QCOMPARE(player.message(), "");
    }

    void heldKeyActsOnce()
    {
        Player player;
        QSignalSpy restarts(&player.match->game(), &GameModel::restarted);
        player.hold(Qt::Key_1, "1");
        player.press(Qt::Key_Down);
        player.hold(Qt::Key_Space, " ");
        QCOMPARE(player.message(), "");

        player.type("25");
        player.cell(3)->setFocus();
        player.hold(Qt::Key_Return, "\r");
        QCOMPARE(player.board(), "XXX/OO./...");

        player.press(Qt::Key_Tab);
        player.hold(Qt::Key_Return, "\r"); // on Play again, which hands the focus to the board
        QCOMPARE(player.board(), ".../.../...");
        player.hold(Qt::Key_F2);
        QCOMPARE(restarts.size(), 2);
    }

    void repeatThatQtFailsToFlagActsOnce()
    {
        Player player;
        const auto send = [&player](QEvent::Type type, quint64 time) {
            QKeyEvent event(type, Qt::Key_5, {}, 14, 0, 0, "5");
            event.setTimestamp(time);
            QCoreApplication::sendEvent(player.window->windowHandle(), &event);
        };
        send(QEvent::KeyPress, 100);
        send(QEvent::KeyRelease, 700);
        send(QEvent::KeyPress, 700);
        QCOMPARE(player.message(), "");
        send(QEvent::KeyRelease, 710);
        send(QEvent::KeyPress, 720);
        QVERIFY(player.message().contains("already taken"));

        player.trigger("actionRestart");
        send(QEvent::KeyRelease, 0); // as every key arrives while AT-SPI is in use
        send(QEvent::KeyPress, 0);
        QCOMPARE(player.board(), ".../.X./...");
    }

    void secondClickCountsOnlyAfterAKeyInBetween()
    {
        Player player;
        const auto secondClick = [&player] {
            QMouseEvent event(QEvent::MouseButtonDblClick, {9, 9}, {9, 9}, Qt::LeftButton,
                              Qt::LeftButton, {});
            QCoreApplication::sendEvent(player.cell(2), &event);
            QTest::mouseRelease(player.cell(2), Qt::LeftButton);
        };
        player.type("14253");
        player.click("playAgainButton"); // which goes hidden, as a list or a menu does
        secondClick();
        QCOMPARE(player.board(), ".../.../...");
        player.press(Qt::Key_F2);
        secondClick();
        QCOMPARE(player.board(), ".X./.../...");
    }

    void doubleClickOnPlayAgainRestartsOnce()
    {
        Player player;
        player.type("14253");
        QSignalSpy restarts(&player.match->game(), &GameModel::restarted);
        player.doubleClick("playAgainButton");
        QCOMPARE(restarts.size(), 1);
        QCOMPARE(player.message(), "");
    }

    void digitPlaysTheCellThatShowsIt_data()
    {
        QTest::addColumn<bool>("keypadOrder");
        QTest::addColumn<Qt::KeyboardModifier>("modifier");
        QTest::newRow("plain") << false << Qt::NoModifier;
        QTest::newRow("with Shift, as on AZERTY") << false << Qt::ShiftModifier;
        QTest::newRow("keypad") << false << Qt::KeypadModifier;
        QTest::newRow("keypad, in keypad order") << true << Qt::KeypadModifier;
        QTest::newRow("plain, in keypad order") << true << Qt::NoModifier;
    }

    void digitPlaysTheCellThatShowsIt()
    {
        QFETCH(bool, keypadOrder);
        QFETCH(Qt::KeyboardModifier, modifier);
        Player player;
        if (keypadOrder)
            player.trigger("actionKeypad");
        const QString labels = keypadOrder ? "789456123" : "123456789";
        for (const Cell cell : allCells) {
            player.trigger("actionRestart");
            const QString digit = labels.mid(cell - 1, 1);
            QCOMPARE(qobject_cast<CellButton *>(player.cell(cell))->state().number, digit.toInt());
            QVERIFY(player.cell(cell)->accessibleName().startsWith(digit + ","));
            player.type(digit, modifier);
            QCOMPARE(player.cell(cell)->text(), "X");
        }
    }
};

ADD_SUITE(TestBoardView)
#include "tst_boardview.moc"
