#include "core/coach/lessons.h"
#include "core/coach/reason.h"
#include "support/boards.h"
#include "support/learners.h"
#include "support/suite.h"

class TestLessons : public QObject
{
    Q_OBJECT

    static void walkLadder(const Board &board, Mark learner, Shapes &met)
    {
        if (board.isOver())
            return;
        if (board.turn() == learner)
            met.insert(shapeOf(board));
        for (const Cell move :
             board.turn() == learner ? Learners::ladder(board) : board.emptyCells())
            walkLadder(board.after(move), learner, met);
    }

private slots:
    void practiceHoldsEveryPositionThatTakesMoreThanAWinOrABlock()
    {
        Shapes expected;
        Shapes everyShape;
        for (const auto &[board, moves] : everyPosition()) {
            everyShape.insert(shapeOf(board));
            if (board.isOver() || Referee::value(board) == 9)
                continue;
            const bool isBlock = Referee::value(board) == 0
                                 && !Learners::completing(board, other(board.turn())).empty();
            for (const Cell cell : board.emptyCells()) {
                if (!isBlock && Referee::givesSomethingAway(board, cell))
                    expected.insert(shapeOf(board));
            }
        }
        QCOMPARE(everyShape.size(), 765U);

        QList<size_t> sizes;
        for (const Lesson lesson :
             {Lesson::MakeFork, Lesson::StopFork, Lesson::WinInThree, Lesson::Opening}) {
            sizes << tasksOf(lesson).size();
            for (const Shape &task : tasksOf(lesson))
                QCOMPARE(expected.erase(task), 1U);
        }
        QCOMPARE(sizes, (QList<size_t>{51, 27, 17, 5}));
        QVERIFY(expected.empty());
    }

    void rungsAskOnlyWhatGamesOnTheLadderMeet()
    {
        Shapes met;
        walkLadder(Board(), Mark::X, met);
        walkLadder(Board(), Mark::O, met);
        for (const Rung rung : allRungs) {
            QVERIFY(!tasksOf(lessonFor(rung)).empty());
            for (const Shape &task : tasksOf(lessonFor(rung)))
                QVERIFY2(met.contains(task) && safeRung(boardOf(task)) == rung, task.c_str());
        }
    }

    void whatALessonTicksOrAcceptsIsABestMove()
    {
        for (const Rung rung : allRungs) {
            Shapes boards = tasksOf(lessonFor(rung));
            boards.insert(Shape(planOf(lessonFor(rung)).example));
            for (const Shape &text : boards) {
                QVERIFY2(ladderAdvice(boardOf(text)).rung == rung, text.c_str());
                for (const Cell move : ladderAdvice(boardOf(text)).moves)
                    QVERIFY2(Referee::isBest(boardOf(text), move), text.c_str());
            }
        }
    }

    void codeClimbsTheLadderAsItIsWorded()
    {
        for (const Board &board : everyOpenPosition()) {
            Cells moves = ladderAdvice(board).moves;
            std::sort(moves.begin(), moves.end());
            QCOMPARE(moves, Learners::ladder(board));
        }
    }

    void lessonsComeInTheLaddersOrder()
    {
        for (size_t index = 0; index < allRungs.size(); ++index)
            QCOMPARE(allLessons.at(index).rung, allRungs.at(index));
    }

    void rungIsSoundOnlyWhereNoneOfItsMovesLoses()
    {
        int unsound = 0;
        for (const Board &board : everyOpenPosition()) {
            const Advice advice = ladderAdvice(board);
            const bool loses =
                std::any_of(advice.moves.begin(), advice.moves.end(),
                            [&](Cell move) { return Referee::valueOfMove(board, move) < 0; });
            QVERIFY2(safeRung(board) == (loses ? std::nullopt : advice.rung),
                     board.toText().c_str());
            unsound += loses && Referee::value(board) >= 0;
        }
        QVERIFY(unsound > 0);
    }

    void amongEqualMovesTheHintIsTheLadders()
    {
        QCOMPARE(hintFor(Board()).move, 5);
        for (const Board &board : everyOpenPosition()) {
            const Cells best = cellsWhere(Learners::ladder(board),
                                          [&](Cell move) { return Referee::isBest(board, move); });
            QVERIFY2(best.empty() || contains(best, hintFor(board).move), board.toText().c_str());
        }
    }
};

ADD_SUITE(TestLessons)
#include "tst_lessons.moc"
