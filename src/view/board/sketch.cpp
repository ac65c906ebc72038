#include "view/board/sketch.h"

namespace {

Sketch sketchOfPlan(const Reason &reason)
{
    Sketch sketch;
    sketch.ghosts.emplace_back(reason.move, reason.player);
    if (reason.line) {
        const bool isOwnLine = reason.kind == Reason::Wins || reason.reply;
        sketch.lines.emplace_back(*reason.line, isOwnLine ? reason.player : other(reason.player));
    }
    if (reason.reply)
        sketch.ghosts.emplace_back(*reason.reply, other(reason.player));
    if (const std::optional<Fork> &fork = reason.fork) {
        const bool isLater = fork->cell && fork->cell != reason.move;
        if (isLater)
            sketch.ghosts.emplace_back(*fork->cell, fork->owner);
        // A fork that will never happen gets its cell shown, but not its lines.
        if (reason.kind != Reason::ForcesAwayFromFork) {
            auto &lines = isLater ? sketch.laterLines : sketch.lines;
            if (fork->first != reason.line)
                lines.emplace_back(fork->first, fork->owner);
            lines.emplace_back(fork->second, fork->owner);
        }
    }
    sketch.badCell = reason.unsafeMove;
    return sketch;
}

} // namespace

Sketch sketchOfHint(const Reason &reason)
{
    Sketch sketch = sketchOfPlan(reason);
    sketch.goodCell = reason.move;
    return sketch;
}

Sketch sketchOfReview(const Verdict &verdict)
{
    Sketch sketch;
    if (verdict.kind == Verdict::AllowsWin) {
        sketch = sketchOfPlan(*verdict.answer);
        sketch.goodCell = verdict.better.move;
        sketch.goodFor = verdict.player;
    } else if (verdict.kind == Verdict::MissesWin || verdict.kind == Verdict::WinsLate) {
        sketch = sketchOfHint(verdict.better);
        sketch.fadedCell = verdict.move;
    }
    if (verdict.isMistake())
        sketch.badCell = verdict.move;
    else if (sketch.isEmpty() && verdict.kind != Verdict::AlreadyLost)
        sketch.goodCell = verdict.move;
    return sketch;
}

Sketch sketchOfRefutation(const Verdict &verdict)
{
    Sketch sketch;
    if (verdict.isNowLost())
        sketch = sketchOfPlan(*verdict.answer);
    else if (verdict.isMistake())
        sketch.ghosts.emplace_back(verdict.answer->move, other(verdict.player));
    sketch.badCell = verdict.move;
    return sketch;
}
