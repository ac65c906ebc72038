#include "core/coach/verdict.h"

#include "core/choosing.h"

namespace {

Verdict::Kind kindOf(const Board &board, Cell move)
{
    const Outlook before = forecast(board).outlook;
    const Outlook after = forecastOfMove(board, move).outlook;
    const bool couldWinNow = !winningMoves(board).empty();

    // If a move both misses a win and loses, report whichever is easier to see.
    if (after < before)
        return after == Outlook::Loss && !couldWinNow ? Verdict::AllowsWin : Verdict::MissesWin;
    if (board.after(move).isOver())
        return after == Outlook::Win ? Verdict::Wins : Verdict::Draws;
    if (couldWinNow)
        return Verdict::WinsLate;
    if (after == Outlook::Win)
        return contains(forkingMoves(board), move) ? Verdict::MakesFork : Verdict::KeepsWin;
    return after == Outlook::Draw ? Verdict::KeepsDraw : Verdict::AlreadyLost;
}

std::optional<Threat> ignoredThreat(Mark owner, const Board &board, Cell move)
{
    const std::vector<Threat> threats = threatsBy(owner, board);
    const auto isTaken = [move](const Threat &threat) { return threat.gap == move; };
    if (threats.empty() || std::any_of(threats.begin(), threats.end(), isTaken))
        return std::nullopt;
    return threats.front();
}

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

Verdict judge(const Board &board, Cell move)
{
    const Board next = board.after(move);
    const Verdict::Kind kind = kindOf(board, move);
    Verdict verdict{.kind = kind,
                    .player = board.turn(),
                    .move = move,
                    .before = forecast(board).outlook,
                    .better = hintFor(board),
                    .answer = next.isOver() ? std::nullopt : std::optional(hintFor(next)),
                    .fork =
                        kind == Verdict::MakesFork ? reasonFor(board, move)->fork : std::nullopt,
                    .missedWin = ignoredThreat(board.turn(), board, move),
                    .missedBlock = std::nullopt,
                    .facedFork = std::nullopt};
    if (!winningMoves(board).empty()) // then their threats do not matter
        return verdict;
    const Mark rival = other(board.turn());
    const std::vector<Threat> threats = threatsBy(rival, board);
    if (threats.size() >= 2)
        verdict.facedFork = Fork{std::nullopt, threats[0].line, threats[1].line};
    else
        verdict.missedBlock = ignoredThreat(rival, board, move);
    return verdict;
}

std::vector<Verdict> judgeGame(const Cells &moves)
{
    std::vector<Verdict> verdicts;
    Board board;
    for (const Cell move : moves) {
        verdicts.push_back(judge(board, move));
        board = board.after(move);
    }
    return verdicts;
}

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
