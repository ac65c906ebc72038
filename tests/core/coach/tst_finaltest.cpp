#include "core/coach/finaltest.h"
#include "core/coach/lessons.h"
#include "stress/amount.h"
#include "support/boards.h"
#include "support/learners.h"
#include "support/suite.h"

#include <map>
#include <set>

// The course's claims, proved by trying every game. All that this takes from the game is moves and
// shapes, as text. A board here is nine letters, with rules, symmetry and a solver of its own.
class TestFinalTest : public QObject
{
    Q_OBJECT

    using Text = std::string;

    static char turn(const Text &board)
    {
        return std::count(board.begin(), board.end(), '.') % 2 ? 'X' : 'O';
    }

    static bool hasLine(const Text &board)
    {
        static const std::vector<std::pair<int, int>> lines{{0, 1}, {3, 1}, {6, 1}, {0, 3},
                                                            {1, 3}, {2, 3}, {0, 4}, {2, 2}};
        return std::any_of(lines.begin(), lines.end(), [&board](const auto &line) {
            const auto [first, stride] = line;
            const char mark = board[first];
            return mark != '.' && board[first + stride] == mark
                   && board[first + 2 * stride] == mark;
        });
    }

    static Text with(Text board, int place, char mark)
    {
        board[place] = mark;
        return board;
    }

    static QList<int> emptyWhere(const Text &board, const std::function<bool(int)> &isWanted)
    {
        QList<int> places;
        for (int place = 0; place < 9; ++place) {
            if (board[place] == '.' && isWanted(place))
                places << place;
        }
        return places;
    }

    static Text upToSymmetry(Text board)
    {
        Text least = board;
        for (int flip = 0; flip < 8; ++flip) { // about a diagonal and the middle column, in turn
            const Text before = board;
            for (int place = 0; place < 9; ++place)
                board[place] =
                    before[flip % 2 ? place % 3 * 3 + place / 3 : place / 3 * 3 + 2 - place % 3];
            least = std::min(least, board);
        }
        return least;
    }

    // Whether the player to move can force a win, or with orDraw, at least a draw.
    static bool canForce(const Text &board, bool orDraw)
    {
        static std::map<std::pair<Text, bool>, bool> known;
        if (hasLine(board) || board.find('.') == Text::npos)
            return !hasLine(board) && orDraw;
        if (!known.contains({board, orDraw})) {
            const auto leavesNoWay = [&](int place) {
                return !canForce(with(board, place, turn(board)), !orDraw);
            };
            known[{board, orDraw}] = !emptyWhere(board, leavesNoWay).isEmpty();
        }
        return known[{board, orDraw}];
    }

    using Policy = std::function<QList<int>(const Text &)>;

    // A win, or else a block, or else whatever the policy allows.
    static QList<int> learnersMoves(const Text &board, const Policy &policy)
    {
        const char me = turn(board);
        for (const char mark : {me, me == 'X' ? 'O' : 'X'}) {
            if (auto places =
                    emptyWhere(board, [&](int place) { return hasLine(with(board, place, mark)); });
                !places.isEmpty())
                return places;
        }
        return policy(board);
    }

    static bool canLose(const Text &board, char learner, const Policy &policy, std::set<Text> &seen)
    {
        if (hasLine(board))
            return turn(board) == learner;
        if (!seen.insert(board).second)
            return false;
        const QList<int> moves = turn(board) == learner
                                     ? learnersMoves(board, policy)
                                     : emptyWhere(board, [](int) { return true; });
        return std::any_of(moves.begin(), moves.end(), [&](int place) {
            return canLose(with(board, place, turn(board)), learner, policy, seen);
        });
    }

    static bool canLose(const Policy &policy)
    {
        std::set<Text> seenAsX;
        std::set<Text> seenAsO;
        return canLose(".........", 'X', policy, seenAsX)
               || canLose(".........", 'O', policy, seenAsO);
    }

    static bool canLoseKnowing(const std::set<Text> &traps)
    {
        return canLose([&traps](const Text &board) {
            const bool isKnown = traps.contains(upToSymmetry(board));
            return emptyWhere(board, [&](int place) {
                return !isKnown || !canForce(with(board, place, turn(board)), false);
            });
        });
    }

    static Text plain(Text text)
    {
        std::erase(text, '/');
        return text;
    }

    // Repeats each recorded choice, and elsewhere plays anything.
    static bool canLoseChoosing(const FinalTestRecord &finalTest)
    {
        std::map<Text, Text> chosen;
        for (const auto &[shape, choice] : finalTest.choices)
            chosen[upToSymmetry(plain(shape))] = upToSymmetry(plain(choice.leadsTo));
        return canLose([&chosen](const Text &board) {
            const auto found = chosen.find(upToSymmetry(board));
            return emptyWhere(board, [&](int place) {
                return found == chosen.end()
                       || upToSymmetry(with(board, place, turn(board))) == found->second;
            });
        });
    }

    struct Sitting
    {
        FinalTestRecord finalTest;
        int games = 0;
        int moves = 0;
        bool isPassed = false;
    };

    static Sitting sit(const Learner &learner, int seed, int mostMoves)
    {
        Random random(seed);
        Sitting sitting;
        for (const Mark side : {Mark::X, Mark::O}) {
            for (; !sitting.finalTest.trapsLeftFor(side).empty(); ++sitting.games) {
                for (Board board; !board.isOver();) {
                    if (board.turn() != side) {
                        board = board.after(sitting.finalTest.computersMove(board, random));
                        continue;
                    }
                    if (++sitting.moves > mostMoves)
                        return sitting;
                    const Cell move = moveOf(learner, board, random);
                    sitting.finalTest.answer(board, move);
                    if (isBlunder(board, move))
                        break;
                    board = board.after(move);
                }
            }
        }
        sitting.isPassed = true;
        return sitting;
    }

    // Against an opponent who plays at random.
    static double laddersChance(const Board &board, Mark learner, Shapes &traps)
    {
        if (board.isOver())
            return board.winner() == learner ? 1 : 0;
        if (board.turn() == learner && isTrap(board))
            traps.insert(shapeOf(board));
        const Cells moves =
            board.turn() == learner ? ladderAdvice(board).moves : board.emptyCells();
        double sum = 0;
        for (const Cell move : moves)
            sum += laddersChance(board.after(move), learner, traps);
        return sum / static_cast<double>(moves.size());
    }

    static std::set<Text> listed()
    {
        std::set<Text> traps;
        for (const Shape &trap : tasksOf(Lesson::Traps))
            traps.insert(upToSymmetry(plain(trap)));
        return traps;
    }

private slots:
    void thereAre24AsXAnd21AsO()
    {
        const std::set<Text> traps = listed();
        QCOMPARE(tasksOf(Lesson::Traps).size(), 45U);
        QCOMPARE(traps.size(), 45U);
        QCOMPARE(std::count_if(traps.begin(), traps.end(),
                               [](const Text &trap) { return turn(trap) == 'X'; }),
                 24);
    }

    void whoeverWinsBlocksAndPassesTheTrapsNeverLoses() { QVERIFY(!canLoseKnowing(listed())); }

    void withoutAnyOneOfThemTheyCan()
    {
        for (const Text &trap : listed()) {
            std::set<Text> others = listed();
            others.erase(trap);
            QVERIFY2(canLoseKnowing(others), trap.c_str());
        }
    }

    void ladderIsTheOneThatIsTaught()
    {
        for (const Board &board : everyOpenPosition()) {
            Cells moves = ladderAdvice(board).moves;
            std::sort(moves.begin(), moves.end());
            QVERIFY2(moves == Learners::ladder(board), board.toText().c_str());
        }
    }

    void ladderNeverLosesButDoesWithoutItsException()
    {
        const auto placesOf = [](const Cells &cells) {
            QList<int> places;
            for (const Cell cell : cells)
                places << cell - 1;
            return places;
        };
        const auto adviceOn = [](Text text) {
            return ladderAdvice(boardOf(text.insert(6, "/").insert(3, "/")));
        };
        QVERIFY(!canLose([&](const Text &board) { return placesOf(adviceOn(board).moves); }));
        QVERIFY(canLose([&](const Text &board) {
            return adviceOn(board).rung == Rung::Side
                       ? emptyWhere(board, [](int place) { return place % 2 == 0; })
                       : placesOf(adviceOn(board).moves);
        }));
    }

    void ladderMeetsSevenTrapsAndWinsItsShare()
    {
        Shapes traps;
        QCOMPARE(qRound(1000 * laddersChance(Board(), Mark::X, traps)), 938);
        QCOMPARE(traps, Shapes());
        QCOMPARE(qRound(1000 * laddersChance(Board(), Mark::O, traps)), 838);
        QCOMPARE(traps, (Shapes{".../.../..X", ".../.../.X.", ".../.X./...", ".../.OX/.X.",
                                ".../.OX/X..", "..O/.X./X..", "..X/.O./X.."}));
    }

    void whoeverPassesCannotBeBeaten_data()
    {
        QTest::addColumn<QString>("learner");
        QTest::addColumn<bool>("passes");
        QTest::newRow("ladder") << "ladder" << true;
        QTest::newRow("safe") << "safe" << true;
        QTest::newRow("random") << "random" << false;
        QTest::newRow("guesser") << "guesser" << false;
        QTest::newRow("blind to blocks") << "blind" << false;
    }

    void whoeverPassesCannotBeBeaten()
    {
        QFETCH(QString, learner);
        QFETCH(bool, passes);
        QList<int> games;
        QList<int> moves;
        for (int seed = 1; seed <= amount("STRESS_LEARNERS", 4); ++seed) {
            const Sitting sitting = sit(learnerNamed(learner), seed, 200);
            QVERIFY2(sitting.isPassed == passes, qPrintable(QString::number(seed)));
            QVERIFY(!passes || !canLoseChoosing(sitting.finalTest));
            games << sitting.games;
            moves << sitting.moves;
        }
        std::sort(games.begin(), games.end());
        std::sort(moves.begin(), moves.end());
        qInfo("%d to %d games, %d to %d moves", games.first(), games.last(), moves.first(),
              moves.last());
        QVERIFY(learner != "ladder" || (games.first() == 6 && games.last() == 6));
    }

    void withNoChoiceRecordedTheyCan() { QVERIFY(canLoseChoosing(FinalTestRecord())); }

    void failedTrapMustBePassedTwice()
    {
        const Board trap = boardOf("X../.../...");
        FinalTestRecord finalTest;
        finalTest.answer(Board(), 5);
        finalTest.answer(boardOf(".X./.../..."), 5);
        finalTest.answer(trap, 2);
        QCOMPARE(finalTest.choices.size(), 1U); // only O begins again
        for (const bool isOwed : {true, false}) {
            finalTest.answer(trap, 5);
            QCOMPARE(finalTest.trapsLeftFor(Mark::O).contains(shapeOf(trap)), isOwed);
        }
    }
};

ADD_SUITE(TestFinalTest)
#include "tst_finaltest.moc"
