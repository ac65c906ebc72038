#include "view/board/boardoverlay.h"

namespace {

void addFork(std::vector<Line> &lines, const Fork &fork)
{
    lines.push_back(fork.first);
    lines.push_back(fork.second);
}

} // namespace

BoardOverlay overlayForMove(Cell move, Mark player)
{
    BoardOverlay overlay;
    overlay.previews[move] = {player};
    overlay.goodCell = move;
    return overlay;
}

BoardOverlay overlayForMoves(const Cells &moves, Mark player)
{
    BoardOverlay overlay;
    for (const Cell move : moves)
        overlay.previews[move] = {.mark = player, .isGood = true};
    return overlay;
}

BoardOverlay overlayForReason(const Reason &reason)
{
    BoardOverlay overlay = overlayForMove(reason.move, reason.player);
    const Mark rival = other(reason.player);
    if (reason.line)
        overlay.lines.push_back(*reason.line);
    switch (reason.kind) {
    case Reason::Forks:
    case Reason::TakesForkCell:
        addFork(overlay.lines, *reason.fork);
        break;
    case Reason::ForcesAwayFromFork:
        overlay.previews[*reason.reply] = {rival};
        overlay.previews[*reason.fork->cell] = {.mark = rival, .isPrevented = true};
        break;
    case Reason::LosesToFork:
        overlay.lines.push_back(reason.fork->second);
        break;
    case Reason::LosesToComingFork:
        overlay.previews[*reason.fork->cell] = {rival};
        addFork(overlay.lines, *reason.fork);
        break;
    default:
        overlay.badCell = reason.unsafeMove;
    }
    return overlay;
}

BoardOverlay simpleOverlayForReason(const Reason &reason)
{
    BoardOverlay overlay = overlayForMove(reason.move, reason.player);
    overlay.lines = overlayForReason(reason).lines;
    if (reason.kind == Reason::LosesToComingFork) // leave out the fork, which is yet to be made
        overlay.lines.resize(reason.line ? 1 : 0);
    return overlay;
}

BoardOverlay overlayForReview(const Verdict &verdict)
{
    if (verdict.kind == Verdict::AllowsWin || verdict.missedWin || verdict.missedBlock)
        return overlayForRefutation(verdict);
    BoardOverlay overlay;
    if (verdict.fork)
        addFork(overlay.lines, *verdict.fork);
    if (verdict.facedFork)
        addFork(overlay.lines, *verdict.facedFork);
    if (verdict.isMistake())
        overlay.badCell = verdict.move;
    else if (verdict.kind != Verdict::AlreadyLost)
        overlay.goodCell = verdict.move;
    return overlay;
}

BoardOverlay overlayForRefutation(const Verdict &verdict)
{
    BoardOverlay overlay;
    if (const std::optional<Threat> missed =
            verdict.missedWin ? verdict.missedWin : verdict.missedBlock) {
        overlay = overlayForMove(missed->gap, verdict.player);
        overlay.lines.push_back(missed->line);
        overlay.badCell = verdict.move;
        return overlay;
    }
    if (verdict.isNowLost() && verdict.answer->kind <= Reason::Forks) // one move shows it all
        overlay = overlayForReason(*verdict.answer);
    else if (!verdict.isNowLost() && verdict.isMistake())
        overlay.previews[verdict.answer->move] = {other(verdict.player)};
    overlay.goodCell.reset();
    overlay.badCell = verdict.move;
    return overlay;
}

BoardOverlay overlayForStep(const std::vector<Step> &steps, size_t index)
{
    BoardOverlay overlay;
    for (size_t each = 0; each <= index; ++each)
        overlay.previews[steps[each].move] = {steps[each].player, static_cast<int>(each) + 1};
    overlay.lines = steps.at(index).lines;
    return overlay;
}
