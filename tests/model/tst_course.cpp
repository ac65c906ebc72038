#include "core/symmetry.h"
#include "model/course/taskquiz.h"
#include "support/boards.h"
#include "support/files.h"
#include "support/learners.h"
#include "support/parts.h"
#include "support/suite.h"

#include <QTemporaryDir>

class TestCourse : public QObject
{
    Q_OBJECT

    struct Classroom
    {
        QTemporaryDir home;
        Parts parts{home.filePath("save.json")};
        Course &course = parts.model.course;
        std::optional<TaskQuiz> quiz;

        std::string shape() { return shapeOf(quiz->game().position().start); }

        void start(Lesson lesson)
        {
            quiz.emplace(course, lesson, parts.model.computer);
            quiz->askNext();
        }

        void answer(bool isRight)
        {
            const Board board = quiz->game().board();
            const Cells moves = highestScoring(board.emptyCells(), [&](Cell cell) {
                return (2 * Referee::valueOfMove(board, cell)
                        + contains(Learners::ladder(board), cell))
                       * (isRight ? 1 : -1);
            });
            QVERIFY(quiz->game().play(moves.at(randomBelow(moves.size(), parts.random))));
        }

        // Returns how many moves that took.
        int solve()
        {
            int moves = 0;
            while (quiz->state() == Quiz::Asking) {
                if (quiz->game().isComputersTurn()) {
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
    void everyTaskCanBeSolvedInTheMovesItsLessonPromises()
    {
        const std::map<Lesson, int> promised{
            {Lesson::Win, 1},      {Lesson::Block, 1},      {Lesson::Centre, 1},
            {Lesson::Corner, 1},   {Lesson::Side, 1},       {Lesson::MakeFork, 2},
            {Lesson::StopFork, 1}, {Lesson::WinInThree, 3}, {Lesson::Opening, 4}};
        Classroom room;
        for (const auto &[lesson, moves] : promised) {
            for (int asked = 0; asked < std::ssize(tasksOf(lesson));) {
                for (room.start(lesson); room.quiz->tasksLeft() > 0; ++asked) {
                    QCOMPARE(room.solve(), moves);
                    QCOMPARE(room.quiz->state(), Quiz::Solved);
                    if (room.quiz->tasksLeft() > 0)
                        room.quiz->askNext();
                }
            }
            QVERIFY(room.course.isPassed(lesson));
            for (const Shape &task : tasksOf(lesson))
                QVERIFY(room.course.progress().solved.contains(task));
        }
    }

    void slowerWinIsWrong()
    {
        for (const Lesson lesson : {Lesson::Win, Lesson::MakeFork, Lesson::Traps})
            QVERIFY(!isRightAnswer(lesson, boardOf("XOO/.X./..."), 4)); // 9 wins now; 4 forks
    }

    void wrongOrHelpedTaskGetsAnotherTryAndComesBackLast()
    {
        Classroom room;
        room.start(Lesson::Block);
        const Shape wrong = room.shape();
        const Board board = room.quiz->game().board();
        room.answer(false);
        QTest::qWait(5);
        QCOMPARE(room.quiz->state(), Quiz::Wrong);
        room.quiz->takeBack();
        QCOMPARE(room.quiz->game().board(), board);
        room.solve();
        room.quiz->askNext();
        const Shape helped = room.shape();
        room.quiz->markMissed();
        room.solve();
        QVERIFY(room.course.progress().solved.empty());
        QCOMPARE(room.course.tasksLeft(Lesson::Block), 3);

        room.quiz->askNext();
        room.solve();
        for (const Shape &again : {wrong, helped}) {
            QVERIFY(!room.course.isPassed(Lesson::Block));
            room.quiz->askNext();
            QCOMPARE(room.shape(), again);
            room.solve();
        }
        QVERIFY(room.course.isPassed(Lesson::Block));
        QCOMPARE(room.course.progress().missed, Shapes());
    }

    void trapsTakeAnyMoveThatDoesNotLose()
    {
        for (const Shape &trap : tasksOf(Lesson::Traps)) {
            const Board board = boardOf(trap);
            for (const Cell move : board.emptyCells())
                QCOMPARE(isRightAnswer(Lesson::Traps, board, move),
                         Referee::valueOfMove(board, move) >= 0);
        }
    }

    void fiveSolvedInFormat2AreAPass()
    {
        QByteArrayList solved;
        for (const auto &[lesson, count] :
             {std::pair(Lesson::Win, 5), {Lesson::Block, 4}, {Lesson::MakeFork, 5}}) {
            for (auto task = tasksOf(lesson).begin();
                 task != std::next(tasksOf(lesson).begin(), count); ++task)
                solved << '"' + QByteArray::fromStdString(*task) + '"';
        }
        const QTemporaryDir home;
        writeFile(home.filePath("save.json"),
                  R"({"version": 2, "practice": {"solved": [)" + solved.join(',') + "]}}");
        Parts(home.filePath("save.json")).match.game().play(5); // rewritten before any lesson
        Parts parts(home.filePath("save.json"));
        const Course &course = parts.model.course;
        QVERIFY(course.isPassed(Lesson::Win) && course.isPassed(Lesson::MakeFork));
        QVERIFY(course.progress().rounds.contains(Lesson::Block)
                && !course.isPassed(Lesson::Block));
        QVERIFY(!course.progress().rounds.contains(Lesson::StopFork));
    }

    void streakAndTrapsOfFormat3StillCount()
    {
        const QTemporaryDir home;
        writeFile(
            home.filePath("save.json"),
            R"({"version": 3, "course": {"traps": [".../.X./..."], "lessons": {"stop": {"streak": 3}}}})");
        Parts parts(home.filePath("save.json"));
        Course &course = parts.model.course;
        QCOMPARE(course.tasksLeft(Lesson::StopFork), 2);
        QCOMPARE(course.newRound(Lesson::Traps).toDo.size(), 44U);
    }

    void losingMoveAgainstTheComputerComesBackAsATask()
    {
        Classroom room;
        GameModel &game = room.parts.match.game();
        for (const Cell cell : cellsOf("15293"))
            game.play(cell);
        QCOMPARE(room.course.roundLength(Lesson::Mistakes), 0); // that was between two people

        room.parts.match.choose(Opponent::Easy, PlayAs::O);
        game.resume(cellsOf("152"), Mark::X);
        game.play(9);
        game.playForComputer(3);
        QCOMPARE(room.course.roundLength(Lesson::Mistakes), 1);
        room.start(Lesson::Mistakes);
        QCOMPARE(room.shape(), shapeOf(boardOf("XX./.O./...")));
        room.solve();
        QCOMPARE(room.course.roundLength(Lesson::Mistakes), 0);
    }

    void twoWindowsInOneLessonCountATaskOnce()
    {
        Classroom room;
        room.start(Lesson::Block);
        room.solve();
        room.quiz->askNext();
        TaskQuiz other(room.course, Lesson::Block, room.parts.model.computer);
        other.askNext();
        room.solve();
        other.game().play(room.quiz->game().moves().back());
        QCOMPARE(other.state(), Quiz::Solved);
        QCOMPARE(room.course.tasksLeft(Lesson::Block), 1);
    }

    void taskIsShownTurnedEveryWay()
    {
        Classroom room;
        std::set<std::string> openings;
        for (int round = 0; round < 40; ++round) {
            for (const Board &task : room.course.newRound(Lesson::Opening).toDo) {
                if (task.moveCount() == 1)
                    openings.insert(task.toText());
            }
        }
        QCOMPARE(openings.size(), 9U);
    }
};

ADD_SUITE(TestCourse)
#include "tst_course.moc"
