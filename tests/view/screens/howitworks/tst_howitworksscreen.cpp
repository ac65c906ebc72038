#include "stress/amount.h"
#include "support/boards.h"
#include "support/player.h"
#include "support/referee.h"
#include "support/suite.h"
#include "view/board/boardview.h"
#include "view/board/cellbutton.h"
#include "view/screens/howitworks/codeview.h"
#include "view/screens/howitworks/flowchart.h"
#include "view/screens/howitworks/linebutton.h"
#include "view/screens/howitworks/moveslots.h"

#include <QClipboard>
#include <QGuiApplication>

class TestHowItWorksScreen : public QObject
{
    Q_OBJECT

    using Path = FlowChart::Path;

    static Path path(const Player &player) { return player.find<FlowChart>("flowChart")->path(); }

    static std::set<Line> litLines(const Player &player)
    {
        std::set<Line> lines;
        const auto buttons = player.window->findChildren<LineButton *>();
        for (const LineButton *button : buttons) {
            if (button->state().isHighlighted)
                lines.insert(button->line());
        }
        return lines;
    }

    static Trace trace(const Player &player) { return player.find<CodeView>("codeView")->trace(); }
    static QString runningLine(const Player &player)
    {
        return trace(player).code.value(trace(player).running).trimmed();
    }

    static void paste(const Player &player, const QString &text)
    {
        QGuiApplication::clipboard()->setText(text);
        player.pressShortcutOf("actionPaste");
    }

    // Worked out from the letters of the board alone.
    static QStringList valuesOf(const QString &letters, const Line &line)
    {
        const auto at = [&](int index) {
            return QString(letters[line.at(index) - 1]).replace('.', "empty");
        };
        QStringList values{
            QString("a = %1, b = %2, c = %3").arg(line[0]).arg(line[1]).arg(line[2])};
        const QString stop = "The && stops here, and asks no more.";
        if (at(0) == "empty")
            return values << "at(a) → empty → false" << stop;
        values << "at(a) → " + at(0) + " → true"
               << "at(a) == at(b) → " + at(0) + " == " + at(1);
        values.last() += at(0) == at(1) ? " → true" : " → false";
        if (at(0) != at(1))
            return values << stop;
        return values << "at(b) == at(c) → " + at(1) + " == " + at(2)
                             + (at(1) == at(2) ? " → true" : " → false");
    }

private slots:
    void letterIsRefusedInTheChartAndTheCodeToo()
    {
        const Player player;
        player.trigger("actionHowItWorks");
        player.type("55a");
        QVERIFY(runningLine(player).contains("refuseLetter"));
        const QString chart = FlowChart::toText(player.find<FlowChart>("flowChart")->path());
        QVERIFY(chart.contains("Refused: not a number") && !chart.contains("cell taken"));
    }

    void stepShowsTheMoveBeingAddedStopsAtFullAndGoesBack()
    {
        const Player player;
        player.trigger("actionHowItWorks");
        player.type("5");
        player.trigger("actionHint");
        player.click("stepButton");
        QVERIFY(player.coach().startsWith("The last move again."));
        QVERIFY(player.boardView()->options().overlay.previews.empty());
        player.click("stepButton");
        QVERIFY(runningLine(player).contains("m_moves.push_back(cell)"));
        for (int line = 0; line < 8; ++line)
            player.click("stepButton");
        QVERIFY(player.find<CodeView>("codeView")->toPlainText().contains("{1, 5, 9}, {3, 5, 7}"));
        player.click("stepButton");
        QCOMPARE(player.status(), "Is the board full?");
        player.click("stepBackButton");
        QVERIFY(player.coach().startsWith("Line 8 of 8."));
        player.click("copyButton");
        QVERIFY(QGuiApplication::clipboard()->text().contains("{1, 5, 9}, {3, 5, 7}"));
    }

    void stepBackStopsAtTheFirstStep_data() { Player::addDevices(); }
    void stepBackStopsAtTheFirstStep()
    {
        QFETCH(bool, byMouse);
        const Player player;
        player.trigger("actionHowItWorks");
        player.type("51");
        player.click("stepButton");
        player.click("stepButton");
        const QRect place = player.placeOf("stepBackButton");
        player.use("stepBackButton", byMouse);
        QCOMPARE(player.status(), "Is the move allowed?");
        QVERIFY(player.isVisible("stepBackButton") && !player.isVisible("undoButton"));
        QVERIFY(!player.find<QWidget>("stepBackButton")->isEnabled());
        QCOMPARE(player.placeOf("stepBackButton"), place);
        QVERIFY(byMouse || player.find<QWidget>("stepButton")->hasFocus());

        player.trigger("actionUndo");
        QCOMPARE(player.board(), ".../.X./...");
        QVERIFY(!player.isVisible("stepBackButton") && player.isVisible("undoButton"));
    }

    void oneStepTooManyCanBeTakenBack()
    {
        const Player player;
        player.trigger("actionHowItWorks");
        player.type("14253");
        for (int count = 0; count < 12; ++count)
            player.click("stepButton");
        QCOMPARE(player.status(), "Is the move allowed?");
        player.click("stepBackButton");
        QCOMPARE(player.status(), "Player X wins!");
    }

    void clearGivesTheFocusToTheBoard()
    {
        const Player player;
        player.trigger("actionHowItWorks");
        player.type("5");
        player.use("clearButton", false);
        QVERIFY(player.boardView()->isAncestorOf(player.window->focusWidget()));
    }

    void wordsAgreeWithTheCodeAtEachStep()
    {
        const Player player;
        player.trigger("actionHowItWorks");
        player.type("5");
        player.click("stepButton");
        player.click("copyButton");
        QVERIFY(QGuiApplication::clipboard()->text().contains("moves: 5. Its length is 1."));
        player.click("stepButton");
        QCOMPARE(trace(player).values, QStringList{"cell = 5, mark = X"});
        player.click("stepButton");
        player.click("stepButton");
        QCOMPARE(player.coach(), "Line 2 of 8. Cell 4 is empty, so this line is no win.");
        QVERIFY(trace(player).code.contains("std::vector<Line> Board::winningLines() const"));
    }

    void boardThatNoGameCanReachGoesNoFurther()
    {
        const Player player;
        player.trigger("actionHowItWorks");
        QGuiApplication::clipboard()->setText("XX./X../...");
        player.trigger("actionPaste");
        QVERIFY(!player.find<QAction>("actionHint")->isEnabled());
        player.pressShortcutOf("actionExplore");
        QCOMPARE(player.screen(), "HowItWorksScreen");
        QCOMPARE(player.label("refusalLabel"), "X has 2 marks too many.");
    }

    void stepAgreesWithTheRefereeOnEveryFinalBoard()
    {
        const Player player;
        player.trigger("actionAnimation");
        player.trigger("actionHowItWorks");
        auto *step = player.find<QPushButton>("stepButton");
        int finalBoards = 0;
        for (const auto &[board, moves] : everyPosition()) {
            const std::set<Line> complete = Referee::completeLines(board);
            if (complete.empty() && moves.size() < 9)
                continue;
            if (++finalBoards % amount("BOARD_STRIDE", 1) != 0)
                continue;
            const QString mover = moves.size() % 2 == 1 ? "X" : "O";
            player.boardView()->model()->resume(moves);
            step->click();
            QCOMPARE(runningLine(player), "return std::nullopt;");
            QCOMPARE(trace(player).values.at(0), QString("cell = %1").arg(moves.back()));
            step->click();
            QVERIFY(runningLine(player).contains("push_back")
                    && trace(player).values.at(0).endsWith(mover));
            for (const Line &line : allLines) {
                step->click();
                QCOMPARE(runningLine(player), "return at(a) && at(a) == at(b) && at(b) == at(c);");
                QCOMPARE(trace(player).values, valuesOf(textOf(board).remove('/'), line));
                QCOMPARE(trace(player).values.constLast().endsWith("true"),
                         complete.contains(line));
            }
            step->click();
            if (complete.empty()) {
                QCOMPARE(player.status(), "Is the board full?");
                step->click();
            }
            const QString outcome = complete.empty() ? "Draw" : mover + "Wins";
            QVERIFY(runningLine(player).contains(outcome)
                    && trace(player).values.constLast().endsWith(outcome));
        }
        QCOMPARE(finalBoards, 958);
    }

    void codeOnThePageIsTheCodeInTheSourceFiles()
    {
        const QString sources =
            QString(contentsOf(SOURCES "/core/board.h") + contentsOf(SOURCES "/core/board.cpp")
                    + contentsOf(SOURCES "/model/gamemodel.cpp"))
                .remove('\r');
        const QStringList functions = Trace::allCode().split("\n\n");
        QCOMPARE(functions.size(), 9); // the table, and seven functions, one with an empty line
        for (const QString &function : functions)
            QVERIFY2(sources.contains('\n' + function + '\n'), qPrintable(function));
    }

    void stepGivesNoAnswerAway()
    {
        const Player player;
        player.trigger("actionHowItWorks");
        player.type("14253");
        for (int count = 0; count < 10; ++count) {
            player.click("stepButton");
            QVERIFY(!player.find<CellButton>("cell1")->state().isInWinningLine);
            QVERIFY(!player.status().contains("wins") && player.label("detailLabel").isEmpty());
            QCOMPARE(player.label("turnLabel"),
                     count == 0 ? "Its length is 4." : "Its length is 5.");
        }
        player.click("stepButton");
        QCOMPARE(player.status(), "Player X wins!");
        QVERIFY(player.find<CellButton>("cell1")->state().isInWinningLine);
    }

    void anyChangeOfTheBoardEndsTheSteps()
    {
        for (const char *button : {"clearButton", "exampleButton", "cell9"}) {
            for (int steps = 1; steps <= 3; ++steps) {
                const Player player;
                player.trigger("actionHowItWorks");
                player.type("1");
                for (int count = 0; count < steps; ++count)
                    player.click("stepButton");
                player.click(button);
                QVERIFY2(player.status().startsWith("Player "), button);
            }
        }
    }

    void pastedBoardStaysOnThePage()
    {
        const Player player;
        player.trigger("actionHowItWorks");
        paste(player, "O O . / X . . / . . .");
        QCOMPARE(player.screen(), "HowItWorksScreen");
        QCOMPARE(player.board(), "OO./X../...");
        QCOMPARE(player.label("turnLabel"), "The order of the moves is unknown, so the marks are "
                                            "counted. X has 1 and O has 2, which makes 3. "
                                            "That is odd and O started, so it is X's turn.");
        player.click("stepButton");
        QVERIFY(player.coach().startsWith("Line 1 of 8."));

        paste(player, "5 1 9");
        QCOMPARE(player.find<MoveSlots>("moveSlots")->numbers().join(""), "519");
        paste(player, "X../.O./...");
        player.click("oToMoveButton");
        QCOMPARE(player.status(), "Player O's turn");

        paste(player, "XXX/OOO/...");
        QCOMPARE(player.board(), "XXX/OOO/...");
        QCOMPARE(player.status(), "No game can look like this");
        QCOMPARE(player.coach(), "Both have a line, but the game ends with the first.");
        paste(player, "hello");
        QVERIFY(player.message().contains("Cannot paste that."));
        QCOMPARE(player.board(), "XXX/OOO/...");
    }

    void eachRefusalSaysWhichItWas()
    {
        const QList<std::array<const char *, 3>> cases{{"0", "no such cell", "NoSuchCell"},
                                                       {"55", "cell taken", "CellTaken"},
                                                       {"142536", "game over", "GameOver"}};
        for (const auto &[keys, words, name] : cases) {
            const Player player;
            player.trigger("actionHowItWorks");
            player.type(keys);
            QVERIFY(player.find<QWidget>("flowChart")
                        ->accessibleName()
                        .contains(QString("(no: Refused: %1) → no").arg(words)));
            QCOMPARE(runningLine(player), QString("return Refusal::%1;").arg(name));
            player.click("stepButton");
            QCOMPARE(path(player), Path());
        }
    }

    void codeWaitsBehindItsButtonOnlyInASmallWindow_data() { Player::addDevices(); }
    void codeWaitsBehindItsButtonOnlyInASmallWindow()
    {
        QFETCH(bool, byMouse);
        Player player;
        player.trigger("actionHowItWorks");
        QVERIFY(!player.isVisible("codeView"));
        player.use("codeButton", byMouse);
        QVERIFY(player.isVisible("codeView"));
        player.use("stepButton", byMouse);
        QVERIFY(player.heard().join(' ').contains("a = 1, b = 2, c = 3"));
        player.use("codeButton", byMouse);
        player.resize({1366, 700});
        QVERIFY(player.isVisible("codeView") && player.isVisible("flowChart")
                && !player.isVisible("codeButton"));
        QVERIFY(player.find<CodeView>("codeView")
                    ->toPlainText()
                    .contains("for (const Line &line : allLines)"));
    }

    void codeAndBoardGetTheRoomOnALaptop()
    {
        Player player;
        player.resize({1366, 740});
        player.trigger("actionHowItWorks");
        player.type("5");
        player.click("stepButton");
        const QRect code = player.placeOf("codeView");
        const QRect step = player.placeOf("stepButton");
        QVERIFY(player.boardView()->height() >= 740 / 3);
        QVERIFY(code.height() >= 740 / 2);
        QVERIFY(step.height() <= code.height() / 6);
        QCOMPARE(player.placeOf("copyButton").top(), step.top());

        const QFont codeFont = player.find<CodeView>("codeView")->textCursor().charFormat().font();
        QVERIFY(codeFont.pixelSize() >= 15);
        QVERIFY(player.find<QWidget>("stepButton")->font().pixelSize() <= codeFont.pixelSize() + 1);
    }

    void everyFinalBoardIsJudgedAsTheRefereeJudgesIt()
    {
        const Player player;
        player.trigger("actionAnimation");
        player.trigger("actionHowItWorks");
        GameModel *game = player.boardView()->model();
        int finalBoards = 0;
        for (const auto &[board, moves] : everyPosition()) {
            const std::set<Line> lines = Referee::completeLines(board);
            if (lines.empty() && moves.size() < 9)
                continue;
            ++finalBoards;
            game->resume(withoutLast(moves));
            player.play(moves.back(), finalBoards % 2 == 0);
            QCOMPARE(player.board(), textOf(board));
            QCOMPARE(litLines(player), lines);
            QCOMPARE(path(player), lines.empty() ? Path({Box::IsFull, Ending::Draw})
                                                 : Path({Box::IsLineComplete, Ending::Win}));
            const QString lastToMove = moves.size() % 2 == 1 ? "X" : "O";
            QVERIFY(player.coach().contains(lines.empty() ? "it is a draw" : lastToMove + " wins"));
        }
        QCOMPARE(finalBoards, 958);
    }

    void eachMoveLightsItsPathAndARefusedOneStopsAtOnce()
    {
        Player player;
        player.trigger("actionHowItWorks");
        QCOMPARE(path(player), Path());
        player.clickCells("5");
        QCOMPARE(path(player), Path({Box::NextTurn, Ending::NextTurn}));
        QCOMPARE(player.label("turnLabel"),
                 "Its length is 1. That is odd and X started, so it is O's turn.");
        QVERIFY(player.heard().join(' ').contains("so the game goes on. The list of moves: 5."));
        player.clickCells("5");
        QCOMPARE(path(player), Path({Box::IsAllowed, Ending::Refused, Refusal::CellTaken}));
        QCOMPARE(player.find<MoveSlots>("moveSlots")->numbers(), QStringList{"5"});
    }

    void stepGoesThroughAllEightLinesAndUndoTakesAWinBack_data() { Player::addDevices(); }
    void stepGoesThroughAllEightLinesAndUndoTakesAWinBack()
    {
        QFETCH(bool, byMouse);
        const Player player;
        player.trigger("actionHowItWorks");
        player.use("exampleButton", byMouse);
        QCOMPARE(player.board(), "XOO/XOX/XXO");
        QVERIFY(player.coach().contains("The lines are checked first, so X wins."));
        player.cell(5)->setFocus();
        for (const Box box : {Box::IsAllowed, Box::PutDown}) {
            player.use("stepButton", byMouse);
            QCOMPARE(path(player), Path({box}));
        }
        for (size_t index = 0; index < allLines.size(); ++index) {
            player.use("stepButton", byMouse);
            QVERIFY(player.coach().startsWith(QString("Line %1 of 8.").arg(index + 1)));
            QCOMPARE(player.boardView()->options().overlay.lines.at(0), allLines.at(index));
            QCOMPARE(player.coach().contains("is a win."), index == 3);
            QCOMPARE(litLines(player).size(), index < 3 ? 0U : 1U);
            QCOMPARE(path(player), Path({Box::IsLineComplete}));
        }
        player.use("stepButton", byMouse);
        QCOMPARE(path(player), Path({Box::IsLineComplete, Ending::Win}));
        player.pressShortcutOf("actionUndo");
        QCOMPARE(player.board(), "XOO/XOX/.XO");
        QCOMPARE(player.status(), "Player X's turn");
        QVERIFY(litLines(player).empty());
    }

    void lineSaysWhyItIsNoWinInTheNumberingShown()
    {
        Player player;
        player.trigger("actionHowItWorks");
        player.type("12");
        player.find<QWidget>("line1")->setFocus();
        QCOMPARE(player.coach(),
                 "Cells 1, 2, 3 are not all the same (X, O, empty), so this line is no win.");
        QVERIFY(player.heard().join(' ').contains(player.coach()));
        player.trigger("actionKeypad");
        QVERIFY(player.coach().startsWith("Cells 7, 8, 9 "));
        QCOMPARE(player.find<MoveSlots>("moveSlots")->numbers(), (QStringList{"7", "8"}));

        // Qt tells a widget that the pointer has entered only if it has come from another.
        for (const char *name : {"cell5", "line3"}) {
            QTest::mouseMove(player.window->windowHandle(),
                             player.centreOf(player.find<QWidget>(name)));
        }
        QTRY_VERIFY(
            player.coach().startsWith("Cells 1, 2, 3 are all the same, but they are empty"));
        QCOMPARE(player.boardView()->options().overlay.lines.at(0), Line({7, 8, 9}));
    }

    void clearTakesBackEveryMoveAndRedoBringsThemBack()
    {
        for (const char *moves : {"5", "14253", "124365897"}) {
            const Player player;
            player.trigger("actionHowItWorks");
            player.type(moves);
            player.click("clearButton");
            QCOMPARE(player.board(), ".../.../...");
            QVERIFY(player.find<MoveSlots>("moveSlots")->numbers().isEmpty());
            player.trigger("actionRedo");
            QCOMPARE(player.find<MoveSlots>("moveSlots")->numbers(), QStringList{QChar(moves[0])});
        }
    }

    void copyIsFitForAReport()
    {
        const Player player;
        player.trigger("actionHowItWorks");
        player.type("14253");
        player.pressShortcutOf("actionCopy");
        const QString report = QGuiApplication::clipboard()->text();
        for (const char *part :
             {"X X X\nO O .\n. . .\n", "The list of moves: 1, 4, 2, 5, 3.", "Wait for a move\n",
              "(no: It is refused) → yes\nPut the mark down\n", "(yes: That mark wins) → yes\n",
              "So X wins", "round % 2", "starts at 0",
              "    return at(a) && at(a) == at(b) && at(b) == at(c);\n",
              "Cells 1, 2, 3 all hold X, so this line is a win."})
            QVERIFY2(report.contains(part), qPrintable(report));
        QCOMPARE(report.count("no win"), 7);
        QVERIFY(player.message().endsWith("Copied, as text."));
    }

    void liveGameAndSavedFileAreUntouched()
    {
        Player player;
        player.playGames({"14253"});
        player.press(Qt::Key_F2);
        player.type("51");
        player.reopen();
        const QByteArray saved = contentsOf(player.path("save.json"));
        const QString score = player.score();
        player.trigger("actionHowItWorks");
        QCOMPARE(player.board(), "O../.X./...");
        player.type("243");
        player.click("exampleButton");
        player.click("backButton");
        QCOMPARE(player.board(), "O../.X./...");
        QCOMPARE(player.score(), score);
        player.quit();
        QCOMPARE(contentsOf(player.path("save.json")), saved);
    }
};

ADD_SUITE(TestHowItWorksScreen)
#include "tst_howitworksscreen.moc"
