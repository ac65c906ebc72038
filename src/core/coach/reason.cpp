#include "core/coach/reason.h"

#include "core/coach/ladder.h"
#include "core/opponent.h"
#include "core/solver.h"
#include "core/tactics.h"

namespace {

// The fork that a mark would make on that cell, if any.
std::optional<Fork> forkAt(Cell cell, Mark mark, const Board &board)
{
    const std::vector<Threat> threats = threatsWith(mark, cell, board);
    if (threats.size() < 2)
        return std::nullopt;
    return Fork{cell, threats[0].line, threats[1].line};
}

// Call it only if the player to move has a fork.
Fork nextFork(const Board &board)
{
    return forkAt(forkingMoves(board).at(0), board.turn(), board).value();
}

// A fork that a mark could make if it were given a free move.
std::optional<Fork> possibleFork(Mark mark, const Board &board)
{
    const Cells cells = forkCellsOf(mark, board);
    return cells.empty() ? std::nullopt : forkAt(cells.front(), mark, board);
}

// Looks at one move. The solver has already said how the game will end; this finds out why.
class Explainer
{
public:
    Explainer(const Board &board, Cell move)
        : m_before(board)
        , m_after(board.after(move))
        , m_me(board.turn())
        , m_move(move)
        , m_myThreats(threatsBy(m_me, m_after))
    {
        for (const Threat &threat : threatsBy(other(m_me), board)) {
            if (threat.gap == move)
                m_blocked = threat.line;
        }
    }

    std::optional<Reason> whyItWins() const
    {
        if (m_after.winner())
            return because(Reason::Wins, m_after.winningLines().front());
        if (m_myThreats.size() >= 2)
            return because(Reason::Forks, {}, forkAt(m_move, m_me, m_before));
        if (!m_myThreats.empty())
            return forcing(Reason::ForcesThenForks, nextFork(m_after.after(m_myThreats[0].gap)));
        if (m_blocked)
            return because(Reason::BlocksThenForks, m_blocked);
        return std::nullopt;
    }

    Reason whyItDraws() const
    {
        if (m_after.isOver())
            return because(Reason::LastCell);
        if (m_blocked)
            return because(Reason::Blocks, m_blocked);
        const Cells safe = bestMoves(m_before);
        const Cells unsafe =
            cellsWhere(m_before.emptyCells(), [&](Cell cell) { return !contains(safe, cell); });
        if (unsafe.empty())
            return because(Reason::AllDraw);

        const std::optional<Fork> forkTaken = forkAt(m_move, other(m_me), m_before);
        const std::optional<Fork> forkLeft = possibleFork(other(m_me), m_after);
        if (forkTaken && !forkLeft)
            return because(Reason::TakesForkCell, {}, forkTaken);
        if (forkLeft && !m_myThreats.empty())
            return forcing(Reason::ForcesAwayFromFork, *forkLeft);

        if (safe.size() == 1)
            return because(Reason::OnlySafeMove);
        Reason reason = because(Reason::Safe);
        reason.unsafeMove = unsafe.front();
        return reason;
    }

    std::optional<Reason> whyItStillLoses() const
    {
        const std::vector<Threat> left = threatsBy(other(m_me), m_after);
        if (left.empty())
            return because(Reason::LosesToComingFork, m_blocked, nextFork(m_after));
        if (m_blocked)
            return because(Reason::LosesToFork, m_blocked,
                           Fork{std::nullopt, *m_blocked, left[0].line});
        return std::nullopt;
    }

private:
    Reason because(Reason::Kind kind, std::optional<Line> line = {},
                   std::optional<Fork> fork = {}) const
    {
        const bool areAllBest = bestMoves(m_before) == m_before.emptyCells();
        return {.kind = kind,
                .player = m_me,
                .move = m_move,
                .line = line,
                .fork = fork,
                .isEveryMoveEqual = areAllBest && m_before.emptyCells().size() > 1};
    }

    Reason forcing(Reason::Kind kind, const Fork &fork) const
    {
        Reason reason = because(kind, m_myThreats[0].line, fork);
        reason.reply = m_myThreats[0].gap;
        return reason;
    }

    Board m_before;
    Board m_after;
    Mark m_me;
    Cell m_move;
    std::vector<Threat> m_myThreats;
    std::optional<Line> m_blocked;
};

} // namespace

std::optional<Reason> reasonFor(const Board &board, Cell move)
{
    const Explainer explainer(board, move);
    const Outlook outlook = forecast(board).outlook;
    if (outlook == Outlook::Draw)
        return explainer.whyItDraws();
    return outlook == Outlook::Win ? explainer.whyItWins() : explainer.whyItStillLoses();
}

Reason hintFor(const Board &board)
{
    // Prefer the ladder's move, if it is among the best. Perfect's moves come first so that they
    // win ties: they set the most traps.
    const Cells ladderMoves = ladderAdvice(board).moves;
    std::optional<Reason> best;
    const auto rank = [&](const Reason &reason) {
        return std::pair(!contains(ladderMoves, reason.move), reason.kind);
    };
    for (const Cells &moves : {candidateMoves(Opponent::Perfect, board), bestMoves(board)}) {
        for (const Cell move : moves) {
            const std::optional<Reason> reason = reasonFor(board, move);
            if (reason && (!best || rank(*reason) < rank(*best)))
                best = reason;
        }
    }
    return best.value();
}
