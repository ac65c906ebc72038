#include "view/modes/explanation.h"

#include "core/choosing.h"
#include "core/solver.h"
#include "model/words.h"
#include "view/text/lessonwords.h"

namespace {

// A further line, if that move is the ladder's and the ladder is right here. A win or a block needs
// none: the coach's own sentence says the same.
QString rungFor(const Board &board, Cell move, const CoachWords &words)
{
    const std::optional<Rung> rung = soundRung(board);
    if (!words.citesLadder() || !rung || rung == Rung::Win || rung == Rung::Block
        || !contains(climbLadder(board).moves, move))
        return {};
    return u'\n' + LessonWords::cite(*rung);
}

// How the player to move wins.
Explanation explainWin(const Board &board, const CoachWords &words)
{
    const std::vector<Step> steps = winningPlay(board);
    Explanation ideas;
    for (size_t index = 0; index < steps.size(); ++index) {
        ideas.append({words.step(steps[index]), sketchOfStep(steps, index),
                      static_cast<int>(index) + 1, static_cast<int>(steps.size())});
    }
    return ideas;
}

// The best move there, after those opening words.
Explanation explainBest(const Board &board, const QString &lead, const CoachWords &words)
{
    const Reason reason = hintFor(board);
    const Idea why{Words::paragraph({lead, words.why(reason)}), sketchOfReason(reason)};
    if (reason.isWinning() && reason.kind != Reason::Wins)
        return Explanation{why} + explainWin(board, words);
    const QString rung = rungFor(board, reason.move, words);
    if (rung.isEmpty() || reason.kind == Reason::LastCell)
        return {why};
    // The rung is what to remember, so it comes first, and its reason after it.
    return {{Words::paragraph({lead, rung.trimmed()}), sketchOfMove(reason.move, reason.player)},
            why};
}

} // namespace

Explanation explainHint(const Board &board, const CoachWords &words)
{
    return explainBest(board, words.play(hintFor(board).move), words);
}

Explanation explainWhatGoesWrong(const Board &before, Cell move, const CoachWords &words)
{
    Explanation ideas = explainWin(before.after(move), words);
    for (Idea &idea : ideas)
        idea.sketch.badCell = move;
    return ideas;
}

Explanation explainWhatWasBetter(const Board &before, Cell move, const CoachWords &words)
{
    Explanation ideas = explainBest(before, words.couldHave(judge(before, move)), words);
    for (Idea &idea : ideas)
        idea.sketch.erasedCell = move;
    return ideas;
}

Idea refute(const Board &before, Cell move, const CoachWords &words)
{
    const Verdict verdict = judge(before, move);
    Idea idea{words.refutation(verdict), sketchOfRefutation(verdict)};
    if (verdict.isNowLost() && !verdict.couldHaveWon())
        idea.words += rungFor(before, verdict.better.move, words);
    return idea;
}

// The move that is shown is the hint, which is the ladder's whenever that is among the best.
Idea correctionOf(const Board &before, Cell move, const CoachWords &words)
{
    const Verdict verdict = judge(before, move);
    Idea idea{words.correction(verdict), sketchOfMove(verdict.better.move, verdict.player)};
    if (verdict.isNowLost())
        idea.sketch.badCell = move;
    if (verdict.missedWin || verdict.missedBlock)
        idea.sketch = sketchOfRefutation(verdict);
    const std::optional<Rung> rung = soundRung(before);
    if (rung && contains(climbLadder(before).moves, verdict.better.move))
        idea.words += u'\n' + LessonWords::cite(*rung);
    return idea;
}

Idea approve(const Board &before, Cell move, const CoachWords &words)
{
    const std::optional<Reason> reason =
        contains(bestMoves(before), move) ? reasonFor(before, move) : std::nullopt;
    if (reason && reason->kind == Reason::Wins) // the board shows that by itself
        return {words.why(*reason), {}};
    const bool isPlainToSee =
        reason && reason->kind != Reason::Safe && reason->kind != Reason::OnlySafeMove;
    if (isPlainToSee)
        return {words.why(*reason), sketchOfReason(*reason)};
    return {words.doesNotLose(move) + rungFor(before, move, words),
            sketchOfMove(move, before.turn())};
}
