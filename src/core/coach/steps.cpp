#include "core/coach/steps.h"

#include "core/coach/reason.h"
#include "core/tactics.h"

namespace {

Step stepOf(const Board &board, Cell move, Mark winner)
{
    const Mark player = board.turn();
    const Board next = board.after(move);
    if (next.winner())
        return {Step::Wins, player, move, {next.winningLines().front()}};

    const std::vector<Threat> made = threatsBy(player, next);
    if (player == winner && made.size() >= 2)
        return {Step::Forks, player, move, {made[0].line, made[1].line}};
    const std::vector<Threat> faced = threatsBy(other(player), board);
    for (const Threat &threat : faced) {
        if (threat.gap == move)
            return {
                faced.size() == 1 ? Step::Blocks : Step::BlocksOne, player, move, {threat.line}};
    }
    if (player == winner)
        return {Step::Threatens, player, move, {made.at(0).line}};
    return {Step::Tries, player, move, {}};
}

} // namespace

std::vector<Step> winningPlay(Board board)
{
    const Mark winner = board.turn();
    std::vector<Step> steps;
    while (!board.isOver()) {
        const Cell move = hintFor(board).move;
        steps.push_back(stepOf(board, move, winner));
        board = board.after(move);
    }
    return steps;
}
