#include "core/symmetry.h"
#include "model/course.h"
#include "model/storage/storage.h"
#include "support/boards.h"
#include "support/referee.h"

#include <QTemporaryDir>
#include <QTest>

class TestCourse : public QObject
{
    Q_OBJECT

    struct Classroom
    {
        QTemporaryDir home;
        Writer writer;
        Storage storage{home.filePath("save.json"), writer};
        Random random{1};
        Course course{storage, {random, 0}};

        std::string shape() { return shapeOf(course.game().moves()); }

        void answer(bool isRight)
        {
            const Board board = course.game().board();
            const Cells moves = cellsWhere(board.emptyCells(), [&](Cell cell) {
                return Referee::isBest(board, cell) == isRight;
            });
            QVERIFY(course.game().play(moves.at(randomBelow(moves.size(), random))));
        }

        // Returns how many moves that took.
        int solve()
        {
            int moves = 0;
            while (course.state() == Course::Asking) {
                if (course.game().isComputersTurn()) {
                    QCoreApplication::processEvents();
                } else {
                    answer(true);
                    ++moves;
                }
            }
            return moves;
        }
    };

private slots:
    void lessonsHoldThe461PositionsOnceEach()
    {
        std::set<std::string> expected;
        std::set<std::string> everyShape;
        for (const auto &[board, moves] : everyPosition()) {
            everyShape.insert(shapeOf(moves));
            if (board.isOver())
                continue;
            for (const Cell cell : board.emptyCells()) {
                const bool passesOverWin =
                    Referee::value(board) == 9 && !Referee::isBest(board, cell);
                if (passesOverWin || Referee::givesSomethingAway(board, cell))
                    expected.insert(shapeOf(moves));
            }
        }
        QCOMPARE(everyShape.size(), 765U);
        QCOMPARE(expected.size(), 461U);

        QList<size_t> sizes;
        for (const Lesson lesson : allLessons) {
            sizes << tasksOf(lesson).size();
            for (const Task &task : tasksOf(lesson))
                QCOMPARE(expected.erase(task.shape), 1U);
        }
        QCOMPARE(sizes, (QList<size_t>{282, 79, 51, 27, 17, 5}));
        QVERIFY(expected.empty());
    }

    void everyTaskCanBeSolvedInTheMovesItsLessonPromises()
    {
        const std::map<Lesson, int> promised{{Lesson::WinInOne, 1},   {Lesson::Block, 1},
                                             {Lesson::MakeFork, 2},   {Lesson::StopFork, 1},
                                             {Lesson::WinInThree, 3}, {Lesson::Opening, 4}};
        Classroom room;
        for (const Lesson lesson : allLessons) {
            const int total = static_cast<int>(tasksOf(lesson).size());
            for (int round = 0; round * Course::roundLength < total; ++round) {
                room.course.startRound(lesson);
                for (; room.course.state() != Course::RoundOver; room.course.nextTask()) {
                    QCOMPARE(room.solve(), promised.at(lesson));
                    QCOMPARE(room.course.state(), Course::Solved);
                }
            }
            QCOMPARE(room.course.solvedCount(lesson), total);
        }
    }

    void slowerWinIsWrong()
    {
        Classroom room;
        room.course.startRound(Lesson::WinInOne);
        room.course.game().resume(cellsOf("1253"), Mark::O); // 9 wins now; 4 forks
        room.course.game().play(4);
        QCOMPARE(room.course.state(), Course::Wrong);
    }

    void missedTaskGetsAnotherTryAndComesBack()
    {
        Classroom room;
        room.course.startRound(Lesson::Block);
        const std::string missed = room.shape();
        const Board board = room.course.game().board();
        room.answer(false);
        QTest::qWait(5);
        QCOMPARE(room.course.state(), Course::Wrong);
        room.course.takeBack();
        QCOMPARE(room.course.game().board(), board);
        room.solve();
        QCOMPARE(room.course.solvedCount(Lesson::Block), 0);

        for (int skipped = 0; skipped < Course::roundLength; ++skipped)
            room.course.nextTask();
        QCOMPARE(room.shape(), missed);
        room.course.startRound(Lesson::Block);
        QCOMPARE(room.shape(), missed);
        room.solve();
        QCOMPARE(room.storage.data().progress, (Progress{{missed}, {}}));
    }

    void taskIsShownTurnedEveryWay()
    {
        Classroom room;
        std::set<std::string> firstMoves;
        for (int round = 0; round < 200; ++round) {
            room.course.startRound(Lesson::Opening);
            if (room.course.game().moves().size() == 1)
                firstMoves.insert(room.course.game().board().toText());
        }
        QCOMPARE(firstMoves.size(), 9U);
    }
};

QTEST_GUILESS_MAIN(TestCourse)
#include "tst_course.moc"
