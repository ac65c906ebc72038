#include "support/boards.h"
#include "support/factchecker.h"
#include "support/referee.h"
#include "view/board/sketch.h"
#include "view/text/language.h"
#include "view/text/names.h"
#include "view/text/sentences.h"

#include <QTest>

// Everything that the coach can say, about every position.
class TestSentences : public QObject
{
    Q_OBJECT

    std::vector<Reason> m_hints;
    std::vector<Board> m_boards;
    std::vector<std::pair<Board, Verdict>> m_verdicts;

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
            lineNames << Names::line(line);
        const Sentences say(Numbering::Keypad);
        std::vector<std::set<int>> things;
        for (const Reason &reason : m_hints)
            things.push_back(thingsNamedIn(say.hint(reason), lineNames));
        for (const auto &[board, verdict] : m_verdicts)
            things.push_back(thingsNamedIn(say.review(verdict), lineNames));
        return things;
    }

    static bool drawsWhatItNames(const Sketch &sketch, const QString &text)
    {
        const auto isDrawn = [&](const Line &line) {
            return std::any_of(sketch.lines.begin(), sketch.lines.end(),
                               [&](const auto &each) { return each.first == line; });
        };
        const auto isShown = [&](Cell cell) {
            return cell == sketch.goodCell || cell == sketch.badCell || cell == sketch.fadedCell
                   || std::any_of(sketch.ghosts.begin(), sketch.ghosts.end(),
                                  [&](const auto &each) { return each.first == cell; });
        };
        return std::all_of(allLines.begin(), allLines.end(),
                           [&](const Line &line) {
                               return !text.contains(Names::line(line)) || isDrawn(line);
                           })
               && std::all_of(allCells.begin(), allCells.end(), [&](Cell cell) {
                      return text.contains(QString::number(cell)) == isShown(cell);
                  });
    }

private slots:
    void initTestCase()
    {
        m_boards = everyOpenPosition();
        for (const Board &board : m_boards) {
            m_hints.push_back(hintFor(board));
            for (const Cell move : board.emptyCells())
                m_verdicts.emplace_back(board, judge(board, move));
        }
        QCOMPARE(m_hints.size(), 4'520U);
        QCOMPARE(m_verdicts.size(), 16'167U);
    }

    void everyHintIsABestMoveWithATrueReason()
    {
        for (size_t index = 0; index < m_hints.size(); ++index) {
            const Board &board = m_boards[index];
            const Reason &reason = m_hints[index];
            const QString keypad = Sentences(Numbering::Keypad).hint(reason);
            QCOMPARE(falseSentenceIn({board, reason.move, true, keypad}), "");
            const QString text = Sentences(Numbering::Reading).hint(reason);
            QCOMPARE(falseSentenceIn({board, reason.move, false, text}), "");
            QVERIFY2(drawsWhatItNames(sketchOfHint(reason), text), qPrintable(text));

            const Cells moves = board.emptyCells();
            const bool areEqual =
                moves.size() > 1 && std::all_of(moves.begin(), moves.end(), [&](Cell cell) {
                    return Referee::isBest(board, cell);
                });
            QCOMPARE(text.contains("Every move here"), areEqual);
            QCOMPARE(text.contains("can still win"), Referee::value(board) < 0);
        }
    }

    // Lessons praise any right answer, not just the hint's.
    void everyMoveThatHoldsADrawHasATrueReason()
    {
        for (const auto &[board, verdict] : m_verdicts) {
            if (verdict.kind == Verdict::KeepsDraw) {
                const QString text =
                    Sentences(Numbering::Reading).why(reasonFor(board, verdict.move).value());
                QCOMPARE(falseSentenceIn({board, verdict.move, false, text}), "");
            }
        }
    }

    void everyVerdictIsTrueAndEveryMistakeGetsAConcreteReason()
    {
        int mistakes = 0;
        for (const auto &[board, verdict] : m_verdicts) {
            const QString keypad = Sentences(Numbering::Keypad).review(verdict);
            QCOMPARE(falseSentenceIn({board, verdict.move, true, keypad}), "");
            QCOMPARE(verdict.isMistake(), Referee::givesSomethingAway(board, verdict.move));
            if (!verdict.isMistake())
                continue;
            ++mistakes;
            const QString text = Sentences(Numbering::Reading).review(verdict);
            QVERIFY2(text.contains("would have") || text.contains("could have"), qPrintable(text));
            QVERIFY2(drawsWhatItNames(sketchOfReview(verdict), text), qPrintable(text));
        }
        QCOMPARE(mistakes, 7'304);
    }

    void everyWrongAnswerGetsATrueRefutation()
    {
        for (const auto &[board, verdict] : m_verdicts) {
            if (Referee::value(board) < 0 || Referee::isBest(board, verdict.move))
                continue;
            const QString text = Sentences(Numbering::Reading).refutation(verdict);
            QCOMPARE(falseSentenceIn({board, verdict.move, false, text}), "");
            QVERIFY2(drawsWhatItNames(sketchOfRefutation(verdict), text), qPrintable(text));
        }
    }

    void factCheckerCatchesLies()
    {
        const Board board = boardOf("XX./OO./...");
        QCOMPARE(falseSentenceIn({board, 3, false, "Play 3. It completes the top row and wins."}),
                 "");
        for (const char *lie : {"Play 6.", "It completes the middle row and wins.", "It is good."})
            QVERIFY(!falseSentenceIn({board, 3, false, lie}).isEmpty());
    }

    void koreanNamesTheSameCellsAndLines()
    {
        const auto korean = thingsNamedInEverything("ko");
        QVERIFY(Sentences(Numbering::Reading).hint(m_hints[0]).contains("두세요"));
        QVERIFY(korean == thingsNamedInEverything("en"));
    }
};

QTEST_GUILESS_MAIN(TestSentences)
#include "tst_sentences.moc"
