#include "model/review.h"

#include <algorithm>

Review::Review(const Cells &moves, std::optional<Mark> computer)
    : m_moves(moves)
    , m_computer(computer)
    , m_verdicts(judgeGame(moves))
{
    goTo(turningPoint().value_or(0));
}

std::vector<int> Review::movesByPeopleWhere(bool (*isWanted)(const Verdict &verdict)) const
{
    std::vector<int> moves;
    for (int move = 0; move < std::ssize(m_verdicts); ++move) {
        if (m_verdicts[move].player != m_computer && isWanted(m_verdicts[move]))
            moves.push_back(move);
    }
    return moves;
}

// The loser's last mistake. If no person has lost, the last missed win; or else any mistake; or
// else a slow win.
std::optional<int> Review::turningPoint() const
{
    const std::optional<Mark> winner = Board::fromMoves(m_moves)->winner();
    const std::vector<int> mistakes =
        movesByPeopleWhere([](const Verdict &verdict) { return verdict.isMistake(); });
    std::vector<int> losersMistakes = mistakes;
    std::erase_if(losersMistakes, [&](int move) { return m_verdicts[move].player == winner; });
    if (winner && !losersMistakes.empty())
        return losersMistakes.back();

    const std::vector<int> missedWins = movesByPeopleWhere(
        [](const Verdict &verdict) { return verdict.isMistake() && verdict.couldHaveWon(); });
    if (!winner && !missedWins.empty())
        return missedWins.back();
    if (!mistakes.empty())
        return mistakes.back();

    const std::vector<int> slowWins = movesByPeopleWhere(
        [](const Verdict &verdict) { return verdict.kind == Verdict::WinsLate; });
    if (!slowWins.empty())
        return slowWins.front();
    return std::nullopt;
}

// The person keeps their mark. So from a computer move, retry their next turn, or their last.
Cells Review::retryStart() const
{
    if (verdict().player != m_computer)
        return withoutLast(m_game.moves());
    return m_game.board().isOver() ? withoutLast(withoutLast(m_game.moves())) : m_game.moves();
}

void Review::goTo(int index)
{
    const int count = std::clamp(index + 1, 1, static_cast<int>(m_moves.size()));
    m_game.resume(Cells(m_moves.begin(), m_moves.begin() + count), m_computer);
}
