#include "support/factchecker.h"

#include "support/learners.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>
#include <functional>

using Referee::value;
using Referee::valueOfMove;

namespace {

// A sentence's board, and the things that it names, in the order in which it names them.
struct Facts
{
    Board before;
    Cell move;
    Board after;
    Mark me;
    Mark rival;
    Cells cell;
    std::vector<Line> line;
};

int count(const Board &board, const Line &line, std::optional<Mark> mark)
{
    return static_cast<int>(
        std::count_if(line.begin(), line.end(), [&](Cell cell) { return board.at(cell) == mark; }));
}

bool isOn(const Line &line, Cell cell)
{
    return std::count(line.begin(), line.end(), cell) == 1;
}

// The empty cell of a line in which that mark has the other two, or 0.
Cell gap(const Board &board, const Line &line, Mark mark)
{
    for (const Cell cell : line) {
        if (!board.at(cell) && count(board, line, mark) == 2)
            return cell;
    }
    return 0;
}

bool completes(const Board &board, Cell cell, const Line &line)
{
    return board.canPlay(cell) && count(board.after(cell), line, board.turn()) == 3;
}

bool canWinAtOnce(const Board &board)
{
    return value(board) == 9;
}

// Two different gaps, and no win for the other player first.
bool forksOn(const Board &board, Cell cell, const Line &a, const Line &b)
{
    if (!board.canPlay(cell))
        return false;
    const Board next = board.after(cell);
    const Cell first = gap(next, a, board.turn());
    const Cell second = gap(next, b, board.turn());
    return first && second && first != second && isOn(a, cell) && isOn(b, cell)
           && !canWinAtOnce(next);
}

bool anyTwoLines(const std::function<bool(const Line &, const Line &)> &test)
{
    return std::any_of(allLines.begin(), allLines.end(), [&](const Line &a) {
        return std::any_of(allLines.begin(), allLines.end(),
                           [&](const Line &b) { return test(a, b); });
    });
}

bool forks(const Board &board, Cell cell)
{
    return anyTwoLines([&](const Line &a, const Line &b) { return forksOn(board, cell, a, b); });
}

// As forksOn, for a mark whose turn it is not.
bool wouldFork(const Board &board, Mark mark, Cell cell, const Line &a, const Line &b)
{
    const auto isReady = [&](const Line &line) {
        return isOn(line, cell) && count(board, line, mark) == 1 && count(board, line, {}) == 2;
    };
    return !board.at(cell) && a != b && isReady(a) && isReady(b);
}

bool everyMove(const Board &board, const std::function<bool(Cell)> &test)
{
    const Cells moves = board.emptyCells();
    return std::all_of(moves.begin(), moves.end(), test);
}

// Any other move loses at once.
bool mustPlay(const Board &board, Cell cell)
{
    return board.canPlay(cell) && everyMove(board, [&](Cell each) {
               return (each == cell) != (valueOfMove(board, each) == -8);
           });
}

bool blocks(const Facts &f)
{
    return gap(f.before, f.line[0], f.rival) == f.move;
}

bool threatens(const Facts &f)
{
    return isOn(f.line[0], f.move) && gap(f.after, f.line[0], f.me);
}

// A rung is rightly cited if it is the first that applies, and none of its cells loses.
bool isRightRung(const Facts &f, const Cells &cellsOfRung)
{
    const Cells cells = Learners::ladder(f.before);
    return std::all_of(cells.begin(), cells.end(), [&](Cell cell) {
        return contains(cellsOfRung, cell) && valueOfMove(f.before, cell) >= 0;
    });
}

bool isQuiet(const Facts &f)
{
    return Learners::completing(f.before, f.me).empty()
           && Learners::completing(f.before, f.rival).empty();
}

bool missesWin(const Facts &f)
{
    return value(f.before) > 0 && valueOfMove(f.before, f.move) <= 0;
}

struct Claim
{
    // # is a cell, ~ a line, @ the move itself, ME whoever makes it and RIVAL the other player.
    QString pattern;
    std::function<bool(const Facts &)> isTrue;
    QRegularExpression expression = {};
};

std::vector<Claim> hintClaims()
{
    using F = const Facts &;
    return {
        {"Play @.", [](F f) { return Referee::isBest(f.before, f.move); }},
        {"It fills the ~ and wins.", [](F f) { return completes(f.before, f.move, f.line[0]); }},
        {"It makes a fork, with two ways to win: the ~ and the ~, and RIVAL can block only one.",
         [](F f) { return forksOn(f.before, f.move, f.line[0], f.line[1]); }},
        {"It makes two in the ~, and then ME can always win.",
         [](F f) { return threatens(f) && value(f.after) < 0; }},
        {"It blocks the ~, and then ME can always win.",
         [](F f) { return blocks(f) && value(f.after) < 0; }},
        {"It is the last cell, and the game ends in a draw.",
         [](F f) { return f.after.outcome() == Outcome::Draw; }},
        {"Every move here is safe: with no mistakes, the game is a draw.",
         [](F f) {
             return everyMove(f.before,
                              [&](Cell cell) { return valueOfMove(f.before, cell) == 0; });
         }},
        {"It blocks the ~, where RIVAL would win next.",
         [](F f) { return blocks(f) && mustPlay(f.before, f.move) && !f.after.isOver(); }},
        {"It takes the cell where RIVAL could make a fork, with two ways to win: the ~ and the ~.",
         [](F f) { return wouldFork(f.before, f.rival, f.move, f.line[0], f.line[1]); }},
        {"It makes two in the ~, so RIVAL must block at #, with no time for a fork at #.",
         [](F f) {
             return gap(f.after, f.line[0], f.me) == f.cell[0] && mustPlay(f.after, f.cell[0])
                    && !forks(f.after, f.cell[0]) && f.cell[0] != f.cell[1]
                    && anyTwoLines([&](const Line &a, const Line &b) {
                           return wouldFork(f.after, f.rival, f.cell[1], a, b);
                       });
         }},
        {"It is the only safe move: after any other, RIVAL can always win.",
         [](F f) {
             return everyMove(f.before, [&](Cell cell) {
                 return (cell == f.move) != (valueOfMove(f.before, cell) < 0);
             });
         }},
        {"It is safe, but a move like # would give RIVAL a sure win.",
         [](F f) { return value(f.after) == 0 && valueOfMove(f.before, f.cell[0]) < 0; }},
        {"It blocks the ~, but RIVAL can still win by filling the ~: that is a fork, two ways to "
         "win.",
         [](F f) { return blocks(f) && gap(f.after, f.line[1], f.rival); }},
        {"But RIVAL can still win by playing # for a fork, two ways to win.",
         [](F f) { return forks(f.after, f.cell[0]); }},
        {"It blocks the ~, but RIVAL can still win by playing # for a fork, two ways to win.",
         [](F f) { return blocks(f) && forks(f.after, f.cell[0]); }},
        {"Every move here wins just as fast.",
         [](F f) {
             return value(f.before) > 0 && everyMove(f.before, [&](Cell cell) {
                        return Referee::isBest(f.before, cell);
                    });
         }},
        {"Every move here loses just as fast.",
         [](F f) {
             return value(f.before) < 0 && everyMove(f.before, [&](Cell cell) {
                        return Referee::isBest(f.before, cell);
                    });
         }},
    };
}

std::vector<Claim> verdictClaims()
{
    using F = const Facts &;
    return {
        {"ME played @, but had two in one line; win at #.",
         [](F f) {
             return !f.after.winner() && contains(Learners::completing(f.before, f.me), f.cell[0]);
         }},
        {"ME played @, but RIVAL had two in one line; block at #.",
         [](F f) {
             return !canWinAtOnce(f.before)
                    && Learners::completing(f.before, f.rival) == Cells{f.cell[0]}
                    && f.cell[0] != f.move && Referee::isBest(f.before, f.cell[0]);
         }},
        {"ME played @, but RIVAL had two ways to win, the ~ and the ~, so no block could help.",
         [](F f) {
             return gap(f.before, f.line[0], f.rival) && gap(f.before, f.line[1], f.rival)
                    && everyMove(f.before,
                                 [&](Cell cell) { return valueOfMove(f.before, cell) == -8; });
         }},
        {"The game was already lost.", [](F f) { return value(f.before) < 0; }},
        {"After @, RIVAL can always win.", [](F f) { return value(f.after) > 0; }},
        {"Playing # is safe.",
         [](F f) {
             return valueOfMove(f.before, f.cell[0]) >= 0 && Referee::isBest(f.before, f.cell[0]);
         }},
        {"ME played @, which lets RIVAL make a fork at #.",
         [](F f) { return value(f.before) >= 0 && forks(f.after, f.cell[0]); }},
        {"ME played @, which gives RIVAL a sure win.",
         [](F f) { return value(f.before) >= 0 && value(f.after) > 0; }},
        {"ME could have won by playing @.", [](F f) { return valueOfMove(f.before, f.move) > 0; }},
        {"ME could have got a draw by playing @.",
         [](F f) { return value(f.before) == 0 && valueOfMove(f.before, f.move) == 0; }},
        {"ME played @ and missed a win.", [](F f) { return missesWin(f) && value(f.after) == 0; }},
        {"ME played @ and won, with three in a row.", [](F f) { return f.after.winner() == f.me; }},
        {"ME played @ and made a fork, with two ways to win: the ~ and the ~.",
         [](F f) { return forksOn(f.before, f.move, f.line[0], f.line[1]); }},
        {"ME played @, and from here can always win.",
         [](F f) {
             return value(f.after) < 0 && !canWinAtOnce(f.before) && !forks(f.before, f.move);
         }},
        {"ME played @, which is safe: with no mistakes, the game is a draw.",
         [](F f) { return value(f.before) == 0 && value(f.after) == 0; }},
        {"ME played @ and filled the board, so the game is a draw.",
         [](F f) { return f.after.outcome() == Outcome::Draw; }},
        {"ME played @, but by now no move could save the game.",
         [](F f) { return value(f.before) < 0; }},
        {"Playing @ can still win, but there is a faster way.",
         [](F f) { return value(f.after) < 0 && !Referee::isBest(f.before, f.move); }},
        {"Playing @ misses the win: RIVAL can answer at # and get a draw.",
         [](F f) { return missesWin(f) && valueOfMove(f.after, f.cell[0]) == 0; }},
        {"Playing @ does not lose.", [](F f) { return value(f.after) <= 0; }},
    };
}

std::vector<Claim> stepClaims()
{
    using F = const Facts &;
    return {
        {"ME can play @, to make two in the ~.",
         [](F f) { return threatens(f) && value(f.after) < 0; }},
        {"ME can play @, with two ways to win: the ~ and the ~.",
         [](F f) { return forksOn(f.before, f.move, f.line[0], f.line[1]); }},
        {"ME can fill the ~ at #, and win.",
         [](F f) { return f.cell[0] == f.move && completes(f.before, f.move, f.line[0]); }},
        {"ME can block only one line, like at @.",
         [](F f) {
             return canWinAtOnce(f.after) && anyTwoLines([&](const Line &a, const Line &b) {
                        return gap(f.before, a, f.rival) == f.move && gap(f.after, b, f.rival);
                    });
         }},
        {"ME can try @, but no move helps.", [](F f) { return value(f.before) < 0; }},
        {"ME must block the ~ at #.",
         [](F f) { return f.cell[0] == f.move && blocks(f) && mustPlay(f.before, f.move); }},
    };
}

std::vector<Claim> rungClaims()
{
    using F = const Facts &;
    return {
        {"Rule 1: If you have two marks in one line and its third cell is empty, take it and win.",
         [](F f) { return isRightRung(f, Learners::completing(f.before, f.me)); }},
        {"Rule 2: If they have two marks in one line and its third cell is empty, take it to "
         "block.",
         [](F f) {
             return !canWinAtOnce(f.before)
                    && isRightRung(f, Learners::completing(f.before, f.rival));
         }},
        {"Rule 3: If the centre is empty, take it.",
         [](F f) { return isQuiet(f) && isRightRung(f, {5}); }},
        {"Rule 5: Take an empty corner that touches one of their marks; if none does, take any "
         "empty corner.",
         [](F f) {
             return isQuiet(f) && isRightRung(f, {1, 3, 7, 9});
         }},
        {"Rule 4: If you have the centre and they have two diagonally opposite corners, take a "
         "side: the middle cell of an edge.",
         [](F f) {
             return f.before.at(5) == f.me && isQuiet(f) && isRightRung(f, {2, 4, 6, 8});
         }},
    };
}

// In these, cell[0] is the ticked cell and line has the lines that are drawn.
QMap<QString, std::function<bool(const Facts &)>> briefClaims()
{
    using F = const Facts &;
    const auto isDrawnWithGap = [](F f, Mark mark) {
        return std::any_of(f.line.begin(), f.line.end(), [&](const Line &line) {
            return gap(f.before, line, mark) == f.cell[0];
        });
    };
    const auto blocksHere = [=](F f) { return isDrawnWithGap(f, f.rival); };
    const auto winsHere = [=](F f) { return isDrawnWithGap(f, f.me); };
    const auto forksHere = [](F f) { return forks(f.before, f.cell[0]); };
    const auto isSafe = [](F f) { return valueOfMove(f.before, f.cell[0]) >= 0; };
    const auto isLost = [](F f) { return value(f.before) < 0; };
    const auto rivalHasFork = [](F f) {
        return Learners::completing(f.before, f.rival).size() > 1;
    };
    const auto isWinning = [](F f) { return valueOfMove(f.before, f.move) > 0; };
    const auto isDraw = [](F f) { return f.after.outcome() == Outcome::Draw; };
    const auto isRulesMove = [=](F f) {
        return isSafe(f) && contains(Learners::ladder(f.before), f.cell[0]);
    };
    return {
        {"Win here!", winsHere},
        {"That makes three in a line.", winsHere},
        {"Go here to trick them!", forksHere},
        {"Two ways to win!", forksHere},
        {"That is called a fork.", forksHere},
        {"You get two ways to win.", forksHere},
        {"Go here to set a trap.", isWinning},
        {"It sets a trap, too.", isWinning},
        {"Block here!", blocksHere},
        {"RIVAL has two in this line.", blocksHere},
        {"Only one move is left.", [](F f) { return f.before.emptyCells().size() == 1; }},
        {"Any move is safe.",
         [](F f) { return Learners::safeIn(f.before) == f.before.emptyCells(); }},
        {"You could go here.", isSafe},
        {"Go here to stop a trap.", isSafe},
        {"RIVAL could trap you soon.",
         [](F f) {
             return !everyMove(f.before, [&](Cell cell) {
                 return !anyTwoLines([&](const Line &a, const Line &b) {
                     return wouldFork(f.before, f.rival, cell, a, b);
                 });
             });
         }},
        {"Only this move is safe.", [](F f) { return Learners::safeIn(f.before) == f.cell; }},
        {"This move is safe.", isSafe},
        {"This move was safe.", isSafe},
        {"Block one line here.", [=](F f) { return blocksHere(f) && isLost(f); }},
        {"Try here anyway.", isLost},
        {"RIVAL has two ways to win.", rivalHasFork},
        {"RIVAL had two ways to win.", rivalHasFork},
        {"RIVAL can still win.", isLost},
        {"This was the way to win.", isWinning},
        {"Almost! The win was here.", [=](F f) { return winsHere(f) && !f.after.winner(); }},
        {"ME had two in this line.", winsHere},
        {"No block could help.", isLost},
        {"Almost! The block was here.", [=](F f) { return blocksHere(f) && f.move != f.cell[0]; }},
        {"RIVAL had two in this line.", blocksHere},
        {"Oops, a trap!", [](F f) { return value(f.before) >= 0 && value(f.after) > 0; }},
        {"RIVAL can always win from here.", [](F f) { return value(f.after) > 0; }},
        {"ME can always win from here.", isWinning},
        {"A strong move!", isWinning},
        {"There was a way to win!", missesWin},
        {"Three in a line!", [](F f) { return f.after.winner() == f.me; }},
        {"The board is full.", isDraw},
        {"Nobody won.", isDraw},
        {"It was too late.", isLost},
        {"No move could help.", isLost},
        {"Good, but you can win faster.",
         [=](F f) { return isWinning(f) && !Referee::isBest(f.before, f.move); }},
        {"Almost! Go here.", isSafe},
        {"The dotted move was better.",
         [](F f) { return valueOfMove(f.before, f.cell[0]) > valueOfMove(f.before, f.move); }},
        {"Take the centre!", [=](F f) { return isRulesMove(f) && f.cell[0] == 5; }},
        {"Take a side!", [=](F f) { return isRulesMove(f) && f.cell[0] % 2 == 0; }},
        {"Take a corner!",
         [=](F f) {
             return isRulesMove(f) && contains(Cells{1, 3, 7, 9}, f.cell[0]);
         }},
    };
}

const std::vector<Claim> &claims()
{
    static const std::vector<Claim> all = [] {
        std::vector<Claim> list;
        for (const auto &group : {hintClaims(), verdictClaims(), stepClaims(), rungClaims()})
            list.insert(list.end(), group.begin(), group.end());
        for (Claim &claim : list) {
            QString text = claim.pattern;
            text.replace(".", "\\.").replace("#", "(\\d)").replace("~", R"((\w+ \w+))");
            claim.expression.setPattern(
                QRegularExpression::anchoredPattern(text.replace("@", "(?<move>\\d)")));
        }
        return list;
    }();
    return all;
}

bool isTrue(QString sentence, const Remark &remark)
{
    static const QMap<QString, Line> lines{
        {"top row", {1, 2, 3}},       {"middle row", {4, 5, 6}},    {"bottom row", {7, 8, 9}},
        {"left column", {1, 4, 7}},   {"middle column", {2, 5, 8}}, {"right column", {3, 6, 9}},
        {"downhill line", {1, 5, 9}}, {"uphill line", {3, 5, 7}}};
    const QString labels = remark.isKeypadOrder ? " 789456123" : " 123456789";
    const Mark me = remark.board.turn();
    Facts facts{remark.board, remark.move, remark.board.after(remark.move), me, other(me), {}, {}};
    const auto letter = [](Mark mark) { return mark == Mark::X ? "X" : "O"; };
    if (remark.computer && !sentence.startsWith("Rule ")) {
        if (sentence.contains('X') || sentence.contains('O')) // not what the badges say
            return false;
        sentence.replace("the computer", letter(*remark.computer), Qt::CaseInsensitive);
        sentence.replace("you", letter(other(*remark.computer)), Qt::CaseInsensitive);
    }
    sentence.replace(letter(me), "ME").replace(letter(other(me)), "RIVAL");

    for (const Claim &claim : claims()) {
        const QRegularExpressionMatch match = claim.expression.match(sentence);
        if (!match.hasMatch())
            continue;
        const bool namesMove = claim.pattern.contains('@'); // always before anything else
        if (namesMove && labels.indexOf(match.captured("move")) != remark.move)
            return false;
        for (const QString &name : match.capturedTexts().mid(namesMove ? 2 : 1)) {
            if (name.size() > 1)
                facts.line.push_back(lines.value(name));
            else
                facts.cell.push_back(static_cast<Cell>(labels.indexOf(name)));
        }
        return claim.isTrue(facts);
    }
    return false;
}

} // namespace

QString falseSentenceIn(const Remark &remark)
{
    static const QRegularExpression betweenSentences(R"((?<=\.)\s)");
    for (const QString &sentence : remark.text.split(betweenSentences)) {
        if (!isTrue(sentence, remark))
            return QString::fromStdString(remark.board.toText()) + ": “" + sentence + "”";
    }
    return {};
}

QString falseHeadlineIn(const Board &board, Cell move, const CoachMessage &message)
{
    static const auto all = briefClaims();
    const Mark me = board.turn();
    Facts facts{board, move,      board.after(move),
                me,    other(me), {message.overlay.goodCell.value_or(move)},
                {}};
    facts.line = message.overlay.lines;

    for (QString sentence : message.brief.joined().split('\n')) {
        sentence.replace(me == Mark::X ? "X " : "O ", "ME ")
            .replace(me == Mark::X ? "O " : "X ", "RIVAL ");
        if (!all.contains(sentence) || !all[sentence](facts))
            return QString::fromStdString(board.toText()) + ": “" + sentence + "”";
    }
    return message.brief.headline.split(' ').size() > 6 ? "Too long: " + message.brief.headline
                                                        : "";
}
