#include "core/opponent.h"
#include "core/solver.h"
#include "core/tactics.h"
#include "support/boards.h"
#include "support/learners.h"
#include "support/referee.h"
#include "support/suite.h"

#include <functional>

// Nothing here is sampled: every line of play is walked, and chances are exact.
class TestOpponent : public QObject
{
    Q_OBJECT

    using Strategy = std::function<Cells(const Board &)>;
    static constexpr std::array levels{Opponent::Easy, Opponent::Medium, Opponent::Hard,
                                       Opponent::Perfect};

    // Divisible by any product of counts that a game can meet: 2520 is so by 1 to 9, 840 by 1
    // to 8...
    static constexpr qint64 whole = 2520LL * 840 * 420 * 60 * 60 * 12 * 6 * 2;

    struct Chances
    {
        qint64 wins = 0;
        qint64 losses = 0;
        qint64 lead() const { return wins - losses; }
    };

    static Strategy at(Opponent level)
    {
        return [level](const Board &board) { return candidateMoves(level, board); };
    }

    static Cells anyMove(const Board &board) { return board.emptyCells(); }

    // X's chances.
    static Chances walk(const Board &board, const Strategy &x, const Strategy &o,
                        std::map<int, Chances> &known)
    {
        if (board.isOver())
            return {board.winner() == Mark::X ? whole : 0, board.winner() == Mark::O ? whole : 0};
        if (known.contains(board.code()))
            return known[board.code()];
        const Cells moves = board.turn() == Mark::X ? x(board) : o(board);
        Chances sum;
        for (const Cell cell : moves) {
            const Chances next = walk(board.after(cell), x, o, known);
            sum.wins += next.wins / std::ssize(moves);
            sum.losses += next.losses / std::ssize(moves);
        }
        return known[board.code()] = sum;
    }

    static Chances chances(const Strategy &player, Mark side, const Strategy &rival)
    {
        std::map<int, Chances> known;
        if (side == Mark::X)
            return walk(Board(), player, rival, known);
        const Chances theirs = walk(Board(), rival, player, known);
        return {theirs.losses, theirs.wins};
    }

    static QString percent(qint64 part)
    {
        return QString::number(100.0 * static_cast<double>(part) / whole, 'f', 2);
    }

private slots:
    void solverAgreesWithTheRefereeEverywhere()
    {
        int mistakes = 0;
        for (const Board &board : everyOpenPosition()) {
            const Cells best = bestMoves(board);
            for (const Cell cell : board.emptyCells()) {
                QCOMPARE(contains(best, cell), Referee::isBest(board, cell));
                mistakes += forecastOfMove(board, cell).outlook < forecast(board).outlook;
            }
        }
        QCOMPARE(mistakes, 7'304);
    }

    // That covers the fastest win, and the longest resistance in a lost position.
    void perfectPlaysOnlyBestMoves()
    {
        for (const Board &board : everyOpenPosition()) {
            for (const Cell cell : candidateMoves(Opponent::Perfect, board))
                QVERIFY2(Referee::isBest(board, cell), board.toText().c_str());
        }
    }

    void perfectNeverLosesAndWinsAsOftenAsPossible()
    {
        const Chances asX = chances(at(Opponent::Perfect), Mark::X, anyMove);
        const Chances asO = chances(at(Opponent::Perfect), Mark::O, anyMove);
        QCOMPARE(asX.losses + asO.losses, 0);
        QCOMPARE(asX.wins, whole / 192 * 191);
        QCOMPARE(asO.wins, whole / 945 * 866);
    }

    void perfectAnswersOppositeCornersOnASide()
    {
        QCOMPARE(candidateMoves(Opponent::Perfect, boardOf("X../.O./..X")), (Cells{2, 4, 6, 8}));
    }

    void perfectBlocksEvenWhereAllIsLost()
    {
        for (const Board &board : everyOpenPosition()) {
            const Cells threatened = blockingMoves(board);
            if (threatened.empty() || !winningMoves(board).empty())
                continue;
            for (const Cell cell : candidateMoves(Opponent::Perfect, board))
                QVERIFY2(contains(threatened, cell), board.toText().c_str());
        }
    }

    void noLevelPassesOverAWinOnTheSpot()
    {
        for (const Board &board : everyOpenPosition()) {
            if (Referee::value(board) != 9)
                continue;
            for (const Opponent level : levels) {
                for (const Cell cell : candidateMoves(level, board))
                    QVERIFY2(board.after(cell).winner(), board.toText().c_str());
            }
        }
    }

    // Also prints its row of the table in docs/strategy.md.
    void beginnerLetsAChildWin()
    {
        QCOMPARE(candidateMoves(Opponent::Beginner, boardOf("XX./OO./...")), (Cells{7, 8, 9}));
        const auto lostPerThousand = [](Mark side) {
            return qRound(
                1000.0 * static_cast<double>(chances(at(Opponent::Beginner), side, anyMove).losses)
                / whole);
        };
        QCOMPARE(lostPerThousand(Mark::O), 884);
        QCOMPARE(lostPerThousand(Mark::X), 569);
        for (const Strategy &rival : {Strategy(anyMove), at(Opponent::Perfect)}) {
            for (const Mark side : {Mark::X, Mark::O}) {
                const Chances result = chances(at(Opponent::Beginner), side, rival);
                qInfo().noquote() << percent(result.wins) + " / " + percent(result.losses);
            }
        }
    }

    void eachLevelSeesOneThingMore()
    {
        const Board threat = boardOf("XX./.O./...");
        QCOMPARE(candidateMoves(Opponent::Easy, threat), threat.emptyCells());
        QCOMPARE(candidateMoves(Opponent::Medium, threat), Cells{3});

        const Board ownFork = boardOf("XO./.X./..O");
        QCOMPARE(candidateMoves(Opponent::Medium, ownFork), ownFork.emptyCells());
        QCOMPARE(candidateMoves(Opponent::Hard, ownFork), (Cells{4, 7}));
        QCOMPARE(candidateMoves(Opponent::Hard, boardOf("X../.O./..X")).size(), 6U);

        const Board opening = boardOf("X../.../...");
        QCOMPARE(candidateMoves(Opponent::Medium, opening), opening.emptyCells());
        QCOMPARE(candidateMoves(Opponent::Hard, opening), Cells{5});
        QCOMPARE(candidateMoves(Opponent::Hard, boardOf(".../.X./...")), (Cells{1, 3, 7, 9}));
        QCOMPARE(candidateMoves(Opponent::Perfect, opening), Cells{5});
    }

    void owlFallsToATrickAndSeldomToLuck()
    {
        const Strategy takesTheCentre = [](const Board &board) {
            return Learners::winBlockOr(board, board.canPlay(5) ? Cells{5} : Cells());
        };
        // As "Make a fork" teaches it: the centre, the corner across from theirs, and then a fork.
        const Strategy knowsTheTrick = [&](const Board &board) {
            if (board.moveCount() == 0)
                return Cells{5};
            if (board.moveCount() == 2)
                return Learners::winBlockOr(board, cellsWhere({1, 3, 7, 9}, [&](Cell corner) {
                                                return board.at(10 - corner).has_value();
                                            }));
            return Learners::winBlockOr(board, forkingMoves(board));
        };
        QCOMPARE(percent(chances(takesTheCentre, Mark::X, at(Opponent::Medium)).wins), "30.00");
        const qint64 byLuck = chances(takesTheCentre, Mark::X, at(Opponent::Hard)).wins;
        QCOMPARE(percent(byLuck), "6.67");
        QVERIFY(byLuck <= whole / 100 * 15);
        QCOMPARE(chances(knowsTheTrick, Mark::X, at(Opponent::Hard)).wins, whole / 3 * 2);
    }

    void eachLevelIsStrictlyStrongerThanTheOneBelow()
    {
        for (size_t index = 1; index < levels.size(); ++index) {
            const Strategy higher = at(levels.at(index));
            const Strategy lower = at(levels.at(index - 1));
            for (const Mark side : {Mark::X, Mark::O}) {
                QVERIFY(chances(higher, side, anyMove).lead()
                        > chances(lower, side, anyMove).lead());
                const Strategy child = learnerNamed("guesser");
                QVERIFY(chances(higher, side, child).losses < chances(lower, side, child).losses);
            }
            QVERIFY(chances(higher, Mark::X, lower).lead() + chances(higher, Mark::O, lower).lead()
                    > 0);
        }
    }

    // Also prints the table in docs/strategy.md.
    void everyLevelButPerfectCanBeBeaten()
    {
        for (const Opponent level : levels) {
            QStringList row;
            for (const Strategy &rival : {Strategy(anyMove), at(Opponent::Perfect)}) {
                for (const Mark side : {Mark::X, Mark::O}) {
                    const Chances result = chances(at(level), side, rival);
                    row << percent(result.wins) + " / " + percent(result.losses);
                }
            }
            qInfo().noquote() << row.join(" | ");
            for (const Mark side : {Mark::X, Mark::O})
                QCOMPARE(chances(at(level), side, bestMoves).losses > 0,
                         level != Opponent::Perfect);
        }
    }

    void gamesVaryButASeedRepeatsThem()
    {
        const auto game = [](Opponent level, unsigned seed) {
            Random random(seed);
            Cells moves;
            for (Board board; !board.isOver(); board = board.after(moves.back()))
                moves.push_back(chooseMove(level, board, random));
            return moves;
        };
        for (const Opponent level : levels) {
            QCOMPARE(game(level, 7), game(level, 7));
            std::set<Cells> different;
            for (unsigned seed = 0; seed < 20; ++seed)
                different.insert(game(level, seed));
            QVERIFY(different.size() >= 5);
        }
    }
};

ADD_SUITE(TestOpponent)
#include "tst_opponent.moc"
