#include "support/boards.h"
#include "support/files.h"
#include "support/player.h"
#include "support/suite.h"
#include "view/board/boardview.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

class TestExploreScreen : public QObject
{
    Q_OBJECT

private slots:
    void everyUndoInSetUpChangesTheBoard()
    {
        const Player player;
        player.trigger("actionExplore");
        player.click("setUpButton");
        player.click("clearButton");
        player.type("xxx");
        QCOMPARE(player.board(), ".../.X./...");
        player.trigger("actionUndo");
        QCOMPARE(player.board(), ".../.../...");
        QVERIFY(!player.find<QAction>("actionUndo")->isEnabled());
    }

    void bothSidesArePlayedAndSteppedAndTheGameIsLeftAlone_data() { Player::addDevices(); }
    void bothSidesArePlayedAndSteppedAndTheGameIsLeftAlone()
    {
        QFETCH(bool, byMouse);
        const Player player;
        player.type("14");
        const SaveData saved = player.storage->data();
        player.pressShortcutOf("actionExplore");
        QCOMPARE(player.cell(2)->accessibleName(), "2, top middle, empty, leads to a win");
        for (const Cell cell : {2, 5, 3})
            player.play(cell, byMouse);
        QCOMPARE(player.status(), "Player X wins!");
        for (const char *button : {"previousButton", "previousButton", "nextButton"})
            player.use(button, byMouse);
        QCOMPARE(player.board(), "XX./OO./...");
        player.press(Qt::Key_PageUp);
        player.play(3, byMouse);
        QVERIFY(!player.find<QWidget>("nextButton")->isEnabled());
        player.use("hintButton", byMouse);
        QVERIFY(player.coachInFull().startsWith("Play 5."));

        player.use("playOnButton", byMouse);
        player.play(5, byMouse);
        player.awaitComputer();
        QCOMPARE(player.board().count('O'), 3);
        player.trigger("actionBack");
        QCOMPARE(player.board(), "X../O../...");
        QVERIFY(player.storage->data() == saved);
    }

    void impossibleBoardSaysWhyAndCanBeFixed_data() { Player::addDevices(); }
    void impossibleBoardSaysWhyAndCanBeFixed()
    {
        QFETCH(bool, byMouse);
        Player player;
        player.trigger("actionExplore");
        player.use("setUpButton", byMouse);
        const auto put = [&](const char *tool, Qt::Key key, const QString &cells) {
            for (const QChar digit : cells) {
                if (byMouse) {
                    player.click(tool);
                    player.clickCells(digit);
                } else {
                    player.cell(digit.digitValue())->setFocus();
                    player.press(key);
                }
            }
        };
        put("oButton", Qt::Key_O, "4");
        QCOMPARE(player.status(), "Player X's turn"); // so O has started
        put("xButton", Qt::Key_X, "1239");
        QCOMPARE(player.coach(), "X has 2 marks too many.");
        QVERIFY(player.heard().constLast().contains(player.coach()));
        put("oButton", Qt::Key_O, "56");
        QCOMPARE(player.coach(), "Both have a line, but the game ends with the first.");
        put("emptyButton", Qt::Key_Delete, "3");
        put("xButton", Qt::Key_X, "8");
        QCOMPARE(player.coach(), "Play went on after O had won.");
        QVERIFY(!player.find<QWidget>("doneButton")->isEnabled());
        put("emptyButton", Qt::Key_Delete, "6");
        player.use("oButton", byMouse);
        player.play(7, byMouse);
        player.use("clearButton", byMouse);
        player.pressShortcutOf("actionUndo");
        player.use("doneButton", byMouse);
        QCOMPARE(player.board(), "XX./OO./OXX");
        QCOMPARE(player.status(), "Player O's turn");

        // Nobody played these marks in any order.
        QVERIFY(!player.find<QWidget>("previousButton")->isEnabled());
        player.heard();
        player.trigger("actionSpeakBoard");
        QVERIFY(!player.heard().constLast().contains("Last move"));
        player.trigger("actionCopy");
        QCOMPARE(QGuiApplication::clipboard()->text(), "X X .\nO O .\nO X X\n");
    }

    void copyGivesThePictureAndTextThatPastesBack()
    {
        const Player player;
        player.type("1259");
        player.pressShortcutOf("actionCopy");
        QCOMPARE(player.message(), "Copied, as a picture and as text.");
        const QImage plain = QGuiApplication::clipboard()->image();
        QCOMPARE(plain.size(), QSize(600, 600));
        player.trigger("actionHint");
        player.pressShortcutOf("actionCopy");
        // The fork's band crosses the gap between cells 4 and 5.
        QVERIFY(QGuiApplication::clipboard()->image().pixel(202, 300) != plain.pixel(202, 300));
        QCOMPARE(QGuiApplication::clipboard()->text(), "X O .\n. X .\n. . O\nMoves: 1 2 5 9\n");

        player.press(Qt::Key_F2);
        player.pressShortcutOf("actionPaste");
        QCOMPARE(player.label("taskLabel"), "Exploring");
        player.pressShortcutOf("actionUndo");
        QCOMPARE(player.board(), "XO./.X./...");

        player.trigger("actionPractice");
        player.click("goOnButton");
        player.trigger("actionCopy");
        QVERIFY(!QGuiApplication::clipboard()->text().contains("Moves"));
    }

    void finishedGameOpensInReviewAndDigitsFollowTheNumbering()
    {
        const Player player;
        player.trigger("actionKeypad");
        QGuiApplication::clipboard()->setText("7,4,8,5,9");
        player.trigger("actionPaste");
        player.press(Qt::Key_End);
        QCOMPARE(player.status(), "Reviewing move 5 of 5");
        QCOMPARE(player.board(), "XXX/OO./...");
        QCOMPARE(player.match->score(), Score());
        QVERIFY(player.model->pastGames.newestFirst().empty());
    }

    void everyKindOfPrintoutGivesItsBoardOrARefusal()
    {
        Player player;
        const QJsonArray examples =
            QJsonDocument::fromJson(contentsOf(FIXTURES "/pastes.json")).array();
        QCOMPARE(examples.size(), 30);
        for (const auto &each : examples) {
            const QJsonValue example = each;
            const QString kind = example["kind"].toString();
            QGuiApplication::clipboard()->setText(example["text"].toString());
            player.heard();
            player.pressShortcutOf("actionPaste");
            const QString said = player.heard().join(' ');
            if (example["board"].isNull()) {
                QVERIFY2(player.message().contains("Cannot paste that. "), qPrintable(kind));
                continue;
            }
            QVERIFY2(player.board().remove('/') == example["board"].toString(),
                     qPrintable(kind + player.message()));
            for (const QString &told : {player.message(), said})
                QCOMPARE(told.contains("This is the last."), kind.startsWith("scrollback"));
        }
    }

    void eitherSideMayBeNextWhereTheCountsAreEqual_data() { Player::addDevices(); }
    void eitherSideMayBeNextWhereTheCountsAreEqual()
    {
        QFETCH(bool, byMouse);
        Player player;
        QGuiApplication::clipboard()->setText("O . .\n. X .\n. . .\nPlayer O, your move:");
        player.trigger("actionPaste");
        QCOMPARE(player.board(), "O../.X./...");
        const QString told = "It could be either player's turn, so I chose X.";
        QVERIFY(player.message().endsWith(told) && player.heard().join(' ').contains(told));
        player.use("oToMoveButton", byMouse);
        QCOMPARE(player.board(), "O../.X./...");
        QCOMPARE(player.status(), "Player O's turn");
        QVERIFY(!player.isVisible("oToMoveButton"));

        // The offer ends with the first move, and is not made where the turn is known.
        player.trigger("actionPaste");
        player.type("9");
        QVERIFY(!player.isVisible("oToMoveButton"));
        for (const char *text : {"X../.../...", "X../.O./...\nMoves: 1 5", ".../.../..."}) {
            QGuiApplication::clipboard()->setText(text);
            player.trigger("actionPaste");
            QVERIFY2(!player.isVisible("oToMoveButton") && !player.message().contains(told), text);
        }
    }

    void boardThatOBeganStaysAsItWasPasted()
    {
        const Player player;
        QGuiApplication::clipboard()->setText("O O O / X X . / . . .");
        player.trigger("actionPaste");
        QCOMPARE(player.board(), "OOO/XX./...");
        QCOMPARE(player.status(), "Player O wins!");
        player.trigger("actionCopy");
        QCOMPARE(QGuiApplication::clipboard()->text(), "O O O\nX X .\n. . .\n");

        player.click("setUpButton");
        player.click("emptyButton");
        player.clickCells("3");
        player.click("doneButton");
        QCOMPARE(player.board(), "OO./XX./...");
        QCOMPARE(player.status(), "Player O's turn");
        player.click("playOnButton");
        player.type("3");
        QCOMPARE(player.board(), "OOO/XX./...");
        player.press(Qt::Key_F2);
        QCOMPARE(player.status(), "Player X's turn");
    }

    void coachSpeaksOfTheRightMarksWhereOBegan()
    {
        const auto swapped = [](QString text) {
            static const QRegularExpression x(R"(\bX\b)");
            static const QRegularExpression o(R"(\bO\b)");
            return text.replace(x, "#").replace(o, "X").replace('#', 'O');
        };
        const Player player;
        player.trigger("actionExplore");
        const auto hintAt = [&player](const Board &board) {
            player.boardView()->model()->resumeAt({board});
            player.find<QAction>("actionHint")->trigger();
            return player.coach();
        };
        int count = 0;
        for (const auto &[board, moves] : everyPosition()) {
            if (board.isOver() || ++count % 7 != 0)
                continue;
            Board mirror = Board().startedBy(Mark::O);
            for (const Cell move : moves)
                mirror = mirror.after(move);
            QCOMPARE(hintAt(mirror), swapped(hintAt(board)));
        }
    }

    void badTextChangesNothing()
    {
        const Player player;
        player.type("5");
        const QList<std::pair<QString, QString>> cases{
            {"XO</.../...", "“<” is not part of a board or of a list of moves."},
            {"XO\a/.../...", "“U+0007” is not part of a board or of a list of moves."},
            {"<img src=x>", "There is no board in it, and no list of moves."},
            {QString(1'000'000, '1'), "The text is longer than 64 KiB."},
            {"XX./.../...", "X has one mark too many."}};
        for (const auto &[text, cause] : cases) {
            QGuiApplication::clipboard()->setText(text);
            player.trigger("actionPaste");
            QCOMPARE(player.message(), "Cannot paste that. " + cause);
            QCOMPARE(player.boardView()->model(), &player.match->game());
        }
        QCOMPARE(player.board(), ".../.X./...");
    }
};

ADD_SUITE(TestExploreScreen)
#include "tst_explorescreen.moc"
