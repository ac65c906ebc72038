#include "core/coach/finaltest.h"
#include "support/boards.h"
#include "support/factchecker.h"
#include "support/fonts.h"
#include "support/learners.h"
#include "support/suite.h"
#include "view/screens/explanation.h"
#include "view/text/gametext.h"
#include "view/text/language.h"
#include "view/text/playertext.h"

#include <QRegularExpression>

// Everything that the coach can say, about every position.
class TestCoachText : public QObject
{
    Q_OBJECT

    struct Style
    {
        bool isKeypad;
        std::optional<Mark> computer;
    };
    static constexpr Style plain{false, std::nullopt};

    const std::vector<Board> m_boards = everyOpenPosition();

    static Style against(const Board &board) { return {true, other(board.turn())}; }
    static Numbering numberingIn(const Style &style)
    {
        return style.isKeypad ? Numbering::Keypad : Numbering::Reading;
    }
    static CoachText sentencesIn(const Style &style)
    {
        return CoachText(numberingIn(style), PlayerText(Lineup{style.computer}));
    }

    // The numbers and lines that a text names, whatever its language.
    static std::set<int> thingsNamedIn(const QString &text, const QStringList &lineNames)
    {
        std::set<int> things;
        for (const Cell cell : allCells) {
            if (text.contains(QString::number(cell)))
                things.insert(cell);
        }
        for (int index = 0; index < lineNames.size(); ++index) {
            if (text.contains(lineNames[index]))
                things.insert(100 + index);
        }
        return things;
    }

    std::vector<std::set<int>> thingsNamedInEverything(const QString &language) const
    {
        useLanguage(language);
        QStringList lineNames;
        for (const Line &line : allLines)
            lineNames << GameText::line(line);
        const CoachText say(Numbering::Keypad);
        std::vector<std::set<int>> things;
        for (const Board &board : m_boards) {
            for (const CoachMessage &idea : explainHint(board, say))
                things.push_back(thingsNamedIn(idea.text, lineNames));
            for (const Cell move : board.emptyCells())
                things.push_back(thingsNamedIn(say.review(judge(board, move)), lineNames));
        }
        return things;
    }

    static bool drawsWhatItNames(const CoachMessage &idea, const Style &style)
    {
        const BoardOverlay &overlay = idea.overlay;
        const auto isDrawn = [&](const Line &line) {
            return !idea.text.contains(GameText::line(line))
                   || std::ranges::count(overlay.lines, line) > 0;
        };
        const auto isShownIfNamed = [&](Cell cell) {
            const bool isShown = overlay.previews.contains(cell)
                                     ? overlay.previews.at(cell).step == idea.step
                                     : cell == overlay.badCell && idea.step == 0;
            static const QRegularExpression ruleNumber("Rule \\d");
            const QString text = QString(idea.text).remove(ruleNumber);
            return text.contains(QString::number(numberOf(cell, numberingIn(style)))) == isShown;
        };
        return std::all_of(allLines.begin(), allLines.end(), isDrawn)
               && std::all_of(allCells.begin(), allCells.end(), isShownIfNamed);
    }

    // The plain ideas are about that move. The steps after them are played out on the board.
    static QString faultIn(const Explanation &ideas, Board board, Cell move, const Style &style)
    {
        for (const CoachMessage &idea : ideas) {
            for (const auto &[cell, preview] : idea.overlay.previews) {
                if (preview.step > 0 && preview.step == idea.step)
                    move = cell;
            }
            if (QString lie =
                    falseSentenceIn({board, move, style.isKeypad, idea.text, style.computer});
                !lie.isEmpty())
                return lie;
            // A hint's headline has a simpler drawing than its full text, and a rule names no cell.
            const bool isSimplified =
                (!idea.brief.isEmpty() && ideas.size() > 1) || idea.text.startsWith("Rule ");
            if (!isSimplified && !drawsWhatItNames(idea, style))
                return textOf(board) + " is not drawn as it is told: " + idea.text;
            if (idea.step > 0
                && (idea.text.count('.') != 1
                    || idea.overlay.previews.at(move).mark != board.turn()))
                return textOf(board) + " is not one move in one sentence: " + idea.text;
            if (idea.step > 0)
                board = board.after(move);
        }
        return ideas.last().step > 0 && !board.winner() ? textOf(board) + " ends with no win" : "";
    }

private slots:
    void everyHintIsABestMoveWithATrueReason()
    {
        QCOMPARE(m_boards.size(), 4'520U);
        for (const Board &board : m_boards) {
            const Explanation ideas = explainHint(board, CoachText());
            const Cell move = ideas.first().overlay.goodCell.value();
            QCOMPARE(faultIn(ideas, board, move, plain), "");
            QCOMPARE(faultIn(explainHint(board, sentencesIn(against(board))), board, move,
                             against(board)),
                     "");

            const QString text = ideas.first().text;
            const Cells moves = board.emptyCells();
            const bool areEqual =
                moves.size() > 1 && std::all_of(moves.begin(), moves.end(), [&](Cell cell) {
                    return Referee::isBest(board, cell);
                });
            QCOMPARE(text.contains("Every move here"), areEqual);
            QCOMPARE(text.contains("can still win"), Referee::value(board) < 0);
        }
    }

    void everyVerdictIsTrueAndEveryMistakeGetsAConcreteReason()
    {
        int moves = 0;
        int mistakes = 0;
        for (const Board &board : m_boards) {
            for (const Cell move : board.emptyCells()) {
                // The two ways of speaking take turns, and each side is the computer in turn.
                const Style style =
                    ++moves % 3 == 0 ? plain : Style{true, moves % 3 == 1 ? Mark::X : Mark::O};
                const CoachText say = sentencesIn(style);
                const Verdict verdict = judge(board, move);
                QCOMPARE(falseSentenceIn(
                             {board, move, style.isKeypad, say.review(verdict), style.computer}),
                         "");
                QCOMPARE(verdict.isMistake(), Referee::givesSomethingAway(board, move));
                const Cells wins = Learners::completing(board, board.turn());
                const Cells urgent =
                    wins.empty() ? Learners::completing(board, other(board.turn())) : wins;
                const bool isHopeless = wins.empty() && urgent.size() > 1;
                QCOMPARE(say.review(verdict).contains("no block could help"), isHopeless);
                QVERIFY(!isHopeless || overlayForReview(verdict).lines.size() == 2);
                const bool isIgnored = !urgent.empty() && !contains(urgent, move) && !isHopeless;
                QCOMPARE(say.review(verdict).contains("had two in one line"), isIgnored);
                QVERIFY(!isIgnored || contains(urgent, overlayForReview(verdict).goodCell.value()));
                if (!verdict.isMistake() && verdict.kind != Verdict::WinsLate)
                    continue;
                const Explanation better = explainWhatWasBetter(board, move, say);
                QVERIFY(better.first().text.contains("could have"));
                QCOMPARE(faultIn(better, board, verdict.better.move, style), "");
                if (!verdict.isMistake())
                    continue;
                ++mistakes;
                QCOMPARE(
                    faultIn({{say.review(verdict), overlayForReview(verdict)}}, board, move, style),
                    "");
                if (verdict.isNowLost())
                    QCOMPARE(faultIn(explainWhatGoesWrong(board, move, say), board.after(move), 0,
                                     style),
                             "");
            }
        }
        QCOMPARE(moves, 16'167);
        QCOMPARE(mistakes, 7'304);
    }

    void everyAnswerToATaskGetsTruePraiseOrATrueRefutation()
    {
        for (const Board &board : m_boards) {
            if (Referee::value(board) < 0)
                continue;
            const Style style = against(board);
            for (const Cell move : board.emptyCells()) {
                if (!Referee::isBest(board, move))
                    QCOMPARE(faultIn({refute(board, move, sentencesIn(style))}, board, move, style),
                             "");
                if (Referee::valueOfMove(board, move) >= 0) {
                    const QString praise = approve(board, move, sentencesIn(style)).text;
                    QCOMPARE(falseSentenceIn({board, move, style.isKeypad, praise, style.computer}),
                             "");
                }
            }
        }
    }

    void everySlipGetsATrueCorrectionInTheLaddersWords()
    {
        for (const Board &board : m_boards) {
            for (const Cell move : board.emptyCells()) {
                if (Referee::value(board) < 0 || !isBlunder(board, move))
                    continue;
                const CoachMessage idea = correctionOf(board, move, CoachText());
                QCOMPARE(falseSentenceIn({board, move, false, idea.text}), "");
                QVERIFY(!idea.text.contains("fork") && !idea.text.contains("threat"));
                const bool isLadders =
                    contains(Learners::ladder(board), idea.overlay.goodCell.value());
                QCOMPARE(idea.text.contains("Rule "), safeRung(board) && isLadders);
                QVERIFY(idea.overlay.badCell == move
                        && !isBlunder(board, idea.overlay.goodCell.value()));
            }
        }
    }

    // Advice is a tick on a cell that has not been played.
    void everyMoveThatTheCoachAdvisesIsABestOne()
    {
        int pieces = 0;
        for (const Board &board : m_boards) {
            QList<BoardOverlay> sketches{explainHint(board, CoachText()).constFirst().overlay};
            for (const Cell move : board.emptyCells()) {
                const Verdict verdict = judge(board, move);
                sketches << overlayForReview(verdict) << overlayForRefutation(verdict)
                         << correctionOf(board, move, CoachText()).overlay
                         << explainWhatWasBetter(board, move, CoachText()).constFirst().overlay;
            }
            for (const BoardOverlay &overlay : std::as_const(sketches)) {
                if (!overlay.goodCell || !overlay.previews.contains(*overlay.goodCell))
                    continue;
                ++pieces;
                QVERIFY2(Referee::isBest(board, *overlay.goodCell), qPrintable(textOf(board)));
            }
        }
        QVERIFY(pieces > 30'000);
    }

    void everyHeadlineIsShortAndTrue()
    {
        const CoachText say;
        for (const Board &board : m_boards) {
            const CoachMessage hint = explainHint(board, say).constFirst();
            QCOMPARE(falseHeadlineIn(board, hint.overlay.goodCell.value(), hint), "");
            QCOMPARE(hint.overlay.previews.size(), 1U);
            for (const Cell move : board.emptyCells()) {
                const Verdict verdict = judge(board, move);
                QCOMPARE(falseHeadlineIn(board, move, reviewOf(verdict, say)), "");
                if (verdict.isMistake()) {
                    const CoachMessage better = explainWhatWasBetter(board, move, say).constFirst();
                    QCOMPARE(falseHeadlineIn(board, verdict.better.move, better), "");
                }
                if (Referee::value(board) >= 0 && !Referee::isBest(board, move))
                    QCOMPARE(falseHeadlineIn(board, move, refute(board, move, say)), "");
                if (Referee::value(board) >= 0 && isBlunder(board, move))
                    QCOMPARE(falseHeadlineIn(board, move, correctionOf(board, move, say)), "");
            }
        }
    }

    void factCheckerCatchesLies()
    {
        const Board board = boardOf("XX./OO./...");
        QCOMPARE(falseSentenceIn({board, 3, false, "Play 3. It fills the top row and wins."}), "");
        for (const char *lie :
             {"Play 6.", "It fills the middle row and wins.", "It is good.",
              "X must block the top row at 3.", "Rule 3: If the centre is empty, take it."})
            QVERIFY2(!falseSentenceIn({board, 3, false, lie}).isEmpty(), lie);
        CoachMessage hint = explainHint(board, CoachText()).constFirst();
        hint.brief = {"Block here!"};
        QVERIFY(!falseHeadlineIn(board, 3, hint).isEmpty());
        const char *won = "You played 3 and won, with three in a row.";
        QCOMPARE(falseSentenceIn({board, 3, false, won, Mark::O}), "");
        QVERIFY(!falseSentenceIn({board, 3, false, won, Mark::X}).isEmpty());
    }

    void everyLanguageNamesTheSameCellsAndLines()
    {
        const auto english = thingsNamedInEverything("en");
        const QList<Language> translations = languagesToTry().mid(1);
        for (const Language &each : translations) {
            QVERIFY2(thingsNamedInEverything(each.code.toString()) == english,
                     each.code.toLatin1());
            QVERIFY(CoachText().play(5) != "Play 5.");
        }
    }
};

ADD_SUITE(TestCoachText)
#include "tst_coachtext.moc"
