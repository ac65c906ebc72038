#include "view/board/sketch.h"

#include "core/tactics.h"

namespace {

void addFork(std::vector<std::pair<Line, Mark>> &lines, const Fork &fork)
{
    lines.emplace_back(fork.first, fork.owner);
    lines.emplace_back(fork.second, fork.owner);
}

Sketch sketchOfMove(Cell move, Mark player)
{
    Sketch sketch;
    sketch.ghosts[move] = {player};
    sketch.goodCell = move;
    return sketch;
}

} // namespace

Sketch sketchOfRule(std::optional<Rule> rule, const Board &board, Cell move)
{
    Sketch sketch = sketchOfMove(move, board.turn());
    if (rule == Rule::OneForkCell || rule == Rule::TwoForkCells) {
        const Mark rival = other(board.turn());
        for (const Threat &threat : threatsWith(rival, move, board))
            sketch.dottedLines.emplace_back(threat.line, rival);
    }
    return sketch;
}

Sketch sketchOfReason(const Reason &reason)
{
    Sketch sketch = sketchOfMove(reason.move, reason.player);
    const Mark rival = other(reason.player);
    if (reason.line) {
        const bool isOwnLine = reason.kind == Reason::Wins || reason.reply;
        sketch.lines.emplace_back(*reason.line, isOwnLine ? reason.player : rival);
    }
    switch (reason.kind) {
    case Reason::Forks:
        addFork(sketch.lines, *reason.fork);
        break;
    case Reason::TakesForkCell:
        addFork(sketch.dottedLines, *reason.fork);
        break;
    case Reason::ForcesAwayFromFork:
        sketch.ghosts[*reason.reply] = {rival};
        sketch.ghosts[*reason.fork->cell] = {.mark = rival, .isPrevented = true};
        break;
    case Reason::LosesToFork:
        sketch.lines.emplace_back(reason.fork->second, rival);
        break;
    case Reason::LosesToComingFork:
        sketch.ghosts[*reason.fork->cell] = {rival};
        addFork(sketch.dottedLines, *reason.fork);
        break;
    default:
        sketch.badCell = reason.unsafeMove;
    }
    return sketch;
}

Sketch sketchOfReview(const Verdict &verdict)
{
    if (verdict.kind == Verdict::AllowsWin)
        return sketchOfRefutation(verdict);
    Sketch sketch;
    if (verdict.fork)
        addFork(sketch.lines, *verdict.fork);
    if (verdict.isMistake())
        sketch.badCell = verdict.move;
    else if (verdict.kind != Verdict::AlreadyLost && verdict.kind != Verdict::WinsLate)
        sketch.goodCell = verdict.move;
    return sketch;
}

Sketch sketchOfRefutation(const Verdict &verdict)
{
    Sketch sketch;
    if (verdict.isNowLost() && verdict.answer->kind <= Reason::Forks) // one move shows it all
        sketch = sketchOfReason(*verdict.answer);
    else if (!verdict.isNowLost() && verdict.isMistake())
        sketch.ghosts[verdict.answer->move] = {other(verdict.player)};
    sketch.goodCell.reset();
    sketch.badCell = verdict.move;
    return sketch;
}

Sketch sketchOfStep(const std::vector<Step> &steps, size_t index)
{
    Sketch sketch;
    for (size_t each = 0; each <= index; ++each)
        sketch.ghosts[steps[each].move] = {steps[each].player, static_cast<int>(each) + 1};
    const Step &step = steps.at(index);
    const bool isBlock = step.kind == Step::Blocks || step.kind == Step::BlocksOne;
    for (const Line &line : step.lines)
        sketch.lines.emplace_back(line, isBlock ? other(step.player) : step.player);
    return sketch;
}
