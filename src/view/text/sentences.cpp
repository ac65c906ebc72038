#include "view/text/sentences.h"

#include "view/text/names.h"

namespace {

QString lineOf(const Reason &reason)
{
    return Names::line(reason.line.value());
}

QString firstProng(const Reason &reason)
{
    return Names::line(reason.fork.value().first);
}

QString secondProng(const Reason &reason)
{
    return Names::line(reason.fork.value().second);
}

} // namespace

Sentences::Sentences(Numbering numbering)
    : m_numbering(numbering)
{
}

QString Sentences::number(std::optional<Cell> cell) const
{
    return QString::number(numberOf(cell.value(), m_numbering));
}

QString Sentences::hint(const Reason &reason) const
{
    QStringList sentences{tr("Play %1.").arg(number(reason.move)), why(reason)};
    if (reason.isEveryMoveEqual && reason.isWinning())
        sentences << tr("Every move here wins just as fast.");
    if (reason.isEveryMoveEqual && reason.isLosing())
        sentences << tr("Every move here loses just as fast.");
    return sentences.join(u' ');
}

QString Sentences::why(const Reason &reason) const
{
    const QString rival = Names::mark(other(reason.player));
    switch (reason.kind) {
    case Reason::Wins:
        return tr("It completes the %1 and wins.").arg(lineOf(reason));
    case Reason::Forks:
        return tr("It makes a fork: it threatens both the %1 and the %2, and %3 can block only "
                  "one.")
            .arg(firstProng(reason), secondProng(reason), rival);
    case Reason::ForcesThenForks:
        return tr("It threatens the %1, so %2 must block at %3; then %4 gives you a fork, two "
                  "threats at once.")
            .arg(lineOf(reason), rival, number(reason.reply), number(reason.fork->cell));
    case Reason::BlocksThenForks:
        return tr("It blocks the %1, and whatever %2 does next, you can make a fork, two threats "
                  "at once.")
            .arg(lineOf(reason), rival);
    case Reason::LastCell:
        return tr("It is the last cell, and the game ends in a draw.");
    case Reason::AllDraw:
        return tr("Every move here is equally safe: if nobody slips, the game is a draw.");
    case Reason::Blocks:
        return tr("It blocks the %1, where %2 would win next.").arg(lineOf(reason), rival);
    case Reason::TakesForkCell:
        return tr("It takes the cell where %1 could make a fork, threatening both the %2 and the "
                  "%3.")
            .arg(rival, firstProng(reason), secondProng(reason));
    case Reason::ForcesAwayFromFork:
        return tr("It threatens the %1, so %2 must block at %3 and has no time to play %4 for a "
                  "fork, two threats at once.")
            .arg(lineOf(reason), rival, number(reason.reply), number(reason.fork->cell));
    case Reason::OnlySafeMove:
        return tr("It is the only safe move: after any other, %1 can force a win.").arg(rival);
    case Reason::Safe:
        return tr("It is safe, while a move such as %1 would let %2 force a win.")
            .arg(number(reason.unsafeMove), rival);
    case Reason::LosesToFork:
        return tr("It blocks the %1, but %2 has a fork, two threats at once, and can still win on "
                  "the %3.")
            .arg(lineOf(reason), rival, secondProng(reason));
    case Reason::LosesToComingFork:
        if (!reason.line) {
            return tr("But %1 can still win by playing %2 for a fork, two threats at once.")
                .arg(rival, number(reason.fork->cell));
        }
        return tr("It blocks the %1, but %2 can still win by playing %3 for a fork, two threats at "
                  "once.")
            .arg(lineOf(reason), rival, number(reason.fork->cell));
    }
    Q_UNREACHABLE();
}

QString Sentences::review(const Verdict &verdict) const
{
    const QString player = Names::mark(verdict.player);
    const QString move = number(verdict.move);
    const QString better = number(verdict.better.move);
    switch (verdict.kind) {
    case Verdict::AllowsWin:
        return punishment(verdict) + u' '
               + (verdict.couldHaveWon ? tr("%2 could have won by playing %1.")
                                       : tr("%2 could have held the draw by playing %1."))
                     .arg(better, player);
    case Verdict::MissesWin:
        return missedWin(verdict);
    case Verdict::WinsLate:
        return tr("%1's move at %2 can still win, but %3 would have completed the %4 on the spot.")
            .arg(player, move, better, lineOf(verdict.better));
    case Verdict::Wins:
        return tr("%1's move at %2 makes three in a row and wins.").arg(player, move);
    case Verdict::KeepsWin:
        return tr("%1's move at %2 is good: from here %1 can force a win.").arg(player, move);
    case Verdict::KeepsDraw:
        return tr("%1's move at %2 is safe: if nobody slips, the game is a draw.")
            .arg(player, move);
    case Verdict::Draws:
        return tr("%1's move at %2 fills the board, and the game is a draw.").arg(player, move);
    case Verdict::AlreadyLost:
        return tr("%1 played %2, but by now no move could save the game.").arg(player, move);
    }
    Q_UNREACHABLE();
}

// A win is never more than three moves away, so these four ways to win are all that there are.
QString Sentences::punishment(const Verdict &verdict) const
{
    const Reason &answer = verdict.answer.value();
    const QString player = Names::mark(verdict.player);
    const QString move = number(verdict.move);
    const QString rival = Names::mark(answer.player);
    const QString reply = number(answer.move);
    if (answer.kind == Reason::Wins) {
        return tr("%1's move at %2 leaves the %3 open, so %4 can win at %5.")
            .arg(player, move, lineOf(answer), rival, reply);
    }
    if (answer.kind == Reason::Forks) {
        return tr("%1's move at %2 lets %3 make a fork at %4, threatening both the %5 and the %6.")
            .arg(player, move, rival, reply, firstProng(answer), secondProng(answer));
    }
    if (answer.kind == Reason::ForcesThenForks) {
        return tr("%1's move at %2 lets %3 play %4; %1 must block at %5, and then %6 gives %3 a "
                  "fork, two threats at once.")
            .arg(player, move, rival, reply, number(answer.reply), number(answer.fork->cell));
    }
    return tr("%1's move at %2 only makes %3 block at %4, and whatever %1 does next, %3 can make a "
              "fork, two threats at once.")
        .arg(player, move, rival, reply);
}

// A win that starts with a block is not among these: whoever misses that block has lost.
QString Sentences::missedWin(const Verdict &verdict) const
{
    const Reason &win = verdict.better;
    const QString player = Names::mark(verdict.player);
    const QString move = number(verdict.move);
    if (win.kind == Reason::Wins) {
        return tr("%1's move at %2 misses a win: %3 would have completed the %4.")
            .arg(player, move, number(win.move), lineOf(win));
    }
    if (win.kind == Reason::Forks) {
        return tr("%1's move at %2 misses a win: %3 would have made a fork, threatening both the "
                  "%4 and the %5.")
            .arg(player, move, number(win.move), firstProng(win), secondProng(win));
    }
    return tr("%1's move at %2 misses a win: %3 would have made %4 block at %5, and then %6 makes "
              "a fork, two threats at once.")
        .arg(player, move, number(win.move), Names::mark(other(win.player)), number(win.reply),
             number(win.fork.value().cell));
}

QString Sentences::refutation(const Verdict &verdict) const
{
    if (verdict.isNowLost())
        return punishment(verdict);
    if (!verdict.isMistake())
        return tr("Playing %1 can still win, but there is a faster way.").arg(number(verdict.move));
    return tr("Playing %1 lets the win slip: %2 answers at %3 and holds the draw.")
        .arg(number(verdict.move), Names::mark(other(verdict.player)),
             number(verdict.answer->move));
}

QString Sentences::task(Lesson lesson, Mark player)
{
    const QString you = Names::mark(player);
    const QString rival = Names::mark(other(player));
    switch (lesson) {
    case Lesson::WinInOne:
        return tr("You are %1. Find the move that wins at once.").arg(you);
    case Lesson::Block:
        return tr("You are %1. Stop %2 from winning on the next move.").arg(you, rival);
    case Lesson::MakeFork:
        return tr("You are %1. Make a fork, two threats at once, and then win.").arg(you);
    case Lesson::StopFork:
        return tr("You are %1. Don't let %2 make a fork, two threats at once.").arg(you, rival);
    case Lesson::WinInThree:
        return tr("You are %1. Win in three moves, whatever %2 does.").arg(you, rival);
    case Lesson::Opening:
        return tr("You are %1. Get through the whole game without losing.").arg(you);
    }
    Q_UNREACHABLE();
}
