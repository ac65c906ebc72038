#include "view/screens/explanation.h"

#include "core/choosing.h"
#include "core/solver.h"
#include "model/textutils.h"
#include "view/text/lessontext.h"

namespace {

// An extra line quoting the ladder's rule, if it gives that move and is right here. A win or a
// block needs none: the coach's own sentence says the same.
QString rungFor(const Board &board, Cell move, const CoachText &coachText)
{
    const std::optional<Rung> rung = safeRung(board);
    if (!coachText.citesLadder() || !rung || rung == Rung::Win || rung == Rung::Block
        || !contains(ladderAdvice(board).moves, move))
        return {};
    return u'\n' + LessonText::numberedRule(*rung);
}

// How the player to move wins.
Explanation explainWin(const Board &board, const CoachText &coachText)
{
    const std::vector<Step> steps = winningPlay(board);
    Explanation messages;
    for (size_t index = 0; index < steps.size(); ++index) {
        messages.append({coachText.step(steps[index]), overlayForStep(steps, index),
                         static_cast<int>(index) + 1, static_cast<int>(steps.size())});
    }
    return messages;
}

// The best move: first as a headline, then with its reason, and then how it wins or its rule.
Explanation explainBest(const Board &board, const BubbleText &brief, const QString &lead,
                        const CoachText &coachText)
{
    const Reason reason = hintFor(board);
    const QString why = TextUtils::paragraph({lead, coachText.why(reason)});
    Explanation messages{{.text = why, .overlay = simpleOverlayForReason(reason), .brief = brief},
                         {.text = why, .overlay = overlayForReason(reason)}};
    const QString rule = rungFor(board, reason.move, coachText).trimmed();
    if (reason.isWinning() && reason.kind != Reason::Wins)
        messages += explainWin(board, coachText);
    else if (!rule.isEmpty() && reason.kind != Reason::LastCell)
        messages.append({rule, overlayForMove(reason.move, reason.player)});
    return messages;
}

} // namespace

Explanation explainHint(const Board &board, const CoachText &coachText)
{
    const Reason reason = hintFor(board);
    return explainBest(board, coachText.briefHint(reason), coachText.play(reason.move), coachText);
}

Explanation explainWhatGoesWrong(const Board &before, Cell move, const CoachText &coachText)
{
    Explanation messages = explainWin(before.after(move), coachText);
    for (CoachMessage &message : messages)
        message.overlay.badCell = move;
    return messages;
}

Explanation explainWhatWasBetter(const Board &before, Cell move, const CoachText &coachText)
{
    const Verdict verdict = judge(before, move);
    Explanation messages = explainBest(before, coachText.briefBetterMove(verdict),
                                       coachText.couldHave(verdict), coachText);
    for (CoachMessage &message : messages)
        message.overlay.erasedCells = {move};
    return messages;
}

CoachMessage reviewOf(const Verdict &verdict, const CoachText &coachText)
{
    CoachMessage message{.text = coachText.review(verdict),
                         .overlay = overlayForReview(verdict),
                         .brief = coachText.briefReview(verdict)};
    message.leadsToBetterMove = verdict.isMistake() || verdict.kind == Verdict::WinsLate;
    // Where the drawing would be only a question mark, it shows the better move too.
    if (verdict.isMistake() && message.overlay.previews.empty()) {
        message.overlay = overlayForMove(verdict.better.move, verdict.player);
        message.overlay.badCell = verdict.move;
        message.text = TextUtils::paragraph({message.text, coachText.couldHave(verdict)});
        message.brief.line = CoachText::dottedMoveWasBetter();
    }
    return message;
}

CoachMessage refute(const Board &before, Cell move, const CoachText &coachText)
{
    const Verdict verdict = judge(before, move);
    CoachMessage message{coachText.refutation(verdict), overlayForRefutation(verdict)};
    message.brief = coachText.briefRefutation(verdict);
    if (verdict.isNowLost() && !verdict.couldHaveWon())
        message.text += rungFor(before, verdict.better.move, coachText);
    return message;
}

// Shows the hint, which is the ladder's move whenever that is one of the best.
CoachMessage correctionOf(const Board &before, Cell move, const CoachText &coachText)
{
    const Verdict verdict = judge(before, move);
    CoachMessage message{coachText.correction(verdict),
                         overlayForMove(verdict.better.move, verdict.player)};
    if (verdict.isNowLost())
        message.overlay.badCell = move;
    if (verdict.missedWin || verdict.missedBlock)
        message.overlay = overlayForRefutation(verdict);
    const std::optional<Rung> rung = safeRung(before);
    message.brief = coachText.briefCorrection(verdict);
    if (rung && contains(ladderAdvice(before).moves, verdict.better.move)) {
        message.text += u'\n' + LessonText::numberedRule(*rung);
        if (message.brief.line.isEmpty())
            message.brief.line = LessonText::briefRule(*rung).headline;
    }
    return message;
}

CoachMessage approve(const Board &before, Cell move, const CoachText &coachText)
{
    const std::optional<Reason> reason =
        contains(bestMoves(before), move) ? reasonFor(before, move) : std::nullopt;
    if (reason && reason->kind == Reason::Wins) // the board shows that by itself
        return {coachText.why(*reason), {}};
    const bool isPlainToSee =
        reason && reason->kind != Reason::Safe && reason->kind != Reason::OnlySafeMove;
    if (isPlainToSee)
        return {coachText.why(*reason), overlayForReason(*reason)};
    return {coachText.doesNotLose(move) + rungFor(before, move, coachText),
            overlayForMove(move, before.turn())};
}
