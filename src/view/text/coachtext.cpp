#include "view/text/coachtext.h"

#include "model/textutils.h"
#include "view/text/gametext.h"

#include <QRegularExpression>

namespace {

// A translation can make a verb agree with a placeholder, as in "%1 {1:hat|hast}". The second form
// is for "you".
QString withVerbsAgreeing(QString sentence, const QList<Phrase> &phrases)
{
    static const QRegularExpression choice(
        QStringLiteral(R"(\{(?<gap>\d):(?<usual>.*?)\|(?<you>.*?)\})"));
    for (const QRegularExpressionMatch &found : choice.globalMatch(sentence)) {
        const Phrase actor = phrases.value(found.captured(u"gap").toInt() - 1);
        sentence.replace(found.captured(), found.captured(actor.isYou ? u"you" : u"usual"));
    }
    return sentence;
}

// Substitutes the phrases for %1, %2 and so on.
template <typename... Phrases>
QString fill(const QString &sentence, const Phrases &...phrases)
{
    return withVerbsAgreeing(sentence, {phrases...}).arg(phrases.text...);
}

Phrase theLine(const Line &line)
{
    return {GameText::theLine(line)};
}

} // namespace

CoachText::CoachText(Numbering numbering, PlayerText players, bool citesLadder)
    : m_numbering(numbering)
    , m_players(std::move(players))
    , m_citesLadder(citesLadder)
{
}

QString CoachText::numbers(const Cells &cells) const
{
    QStringList list;
    for (const Cell cell : cells)
        list.append(number(cell).text);
    list.sort();
    return TextUtils::list(list);
}

Phrase CoachText::number(std::optional<Cell> cell) const
{
    return {QString::number(numberOf(cell.value(), m_numbering))};
}

Phrase CoachText::subjectAtStart(Mark mark) const
{
    return {m_players.subjectAtStart(mark), m_players.isCalledYou(mark)};
}

Phrase CoachText::subject(Mark mark) const
{
    return {m_players.subject(mark), m_players.isCalledYou(mark)};
}

QString CoachText::play(Cell move) const
{
    return fill(tr("Play %1."), number(move));
}

QString CoachText::couldHave(const Verdict &verdict) const
{
    return fill(verdict.couldHaveWon() ? tr("%1 could have won by playing %2.")
                                       : tr("%1 could have held the draw by playing %2."),
                subjectAtStart(verdict.player), number(verdict.better.move));
}

QString CoachText::why(const Reason &reason) const
{
    QStringList sentences{reasonOf(reason)};
    if (reason.isEveryMoveEqual && reason.isWinning())
        sentences << tr("Every move here wins just as fast.");
    if (reason.isEveryMoveEqual && reason.isLosing())
        sentences << tr("Every move here loses just as fast.");
    return TextUtils::paragraph(sentences);
}

QString CoachText::reasonOf(const Reason &reason) const
{
    const Phrase player = subject(reason.player);
    const Phrase rival = subject(other(reason.player));
    const Phrase line = reason.line ? theLine(*reason.line) : Phrase();
    const Phrase firstForkLine = reason.fork ? theLine(reason.fork->first) : Phrase();
    const Phrase secondForkLine = reason.fork ? theLine(reason.fork->second) : Phrase();
    switch (reason.kind) {
    case Reason::Wins:
        return fill(tr("It completes %1 and wins."), line);
    case Reason::Forks:
        return fill(tr("It makes a fork: it threatens both %1 and %2, and %3 can block only "
                       "one."),
                    firstForkLine, secondForkLine, rival);
    case Reason::ForcesThenForks:
        return fill(tr("It threatens %1, and from there %2 can win for certain."), line, player);
    case Reason::BlocksThenForks:
        return fill(tr("It blocks %1, and from there %2 can win for certain."), line, player);
    case Reason::LastCell:
        return tr("It is the last cell, and the game ends in a draw.");
    case Reason::AllDraw:
        return tr("Every move here is equally safe: if nobody slips, the game is a draw.");
    case Reason::Blocks:
        return fill(tr("It blocks %1, where %2 would win next."), line, rival);
    case Reason::TakesForkCell:
        return fill(tr("It takes the cell where %1 could make a fork, threatening both %2 and "
                       "%3."),
                    rival, firstForkLine, secondForkLine);
    case Reason::ForcesAwayFromFork:
        return fill(tr("It threatens %1, so %2 must block at %3, with no time for a fork at %4."),
                    line, rival, number(reason.reply), number(reason.fork->cell));
    case Reason::OnlySafeMove:
        return fill(tr("It is the only safe move: after any other, %1 can win for certain."),
                    rival);
    case Reason::Safe:
        return fill(tr("It is safe, while a move such as %1 would let %2 win for certain."),
                    number(reason.unsafeMove), rival);
    case Reason::LosesToFork:
        return fill(tr("It blocks %1, but %2 can still win by completing %3: that is a fork, two "
                       "threats at once."),
                    line, rival, secondForkLine);
    case Reason::LosesToComingFork:
        if (!reason.line) {
            return fill(tr("But %1 can still win by playing %2 for a fork, two threats at once."),
                        rival, number(reason.fork->cell));
        }
        return fill(
            tr("It blocks %1, but %2 can still win by playing %3 for a fork, two threats at "
               "once."),
            line, rival, number(reason.fork->cell));
    }
    Q_UNREACHABLE();
}

QString CoachText::step(const Step &step) const
{
    const Phrase player = subjectAtStart(step.player);
    const Phrase move = number(step.move);
    const auto line = [&step](size_t index) { return theLine(step.lines.at(index)); };
    switch (step.kind) {
    case Step::Threatens:
        return fill(tr("%1 can play %2, aiming for %3."), player, move, line(0));
    case Step::Forks:
        return fill(tr("%1 can play %2, with two ways to win: %3 and %4."), player, move, line(0),
                    line(1));
    case Step::Wins:
        return fill(tr("%1 can complete %3 at %2, and win."), player, move, line(0));
    case Step::BlocksOne:
        return fill(tr("%1 can block only one line, say at %2."), player, move);
    case Step::Tries:
        return fill(tr("%1 can try %2, but no move helps."), player, move);
    case Step::Blocks:
        return fill(tr("%1 must block %3 at %2."), player, move, line(0));
    }
    Q_UNREACHABLE();
}

QString CoachText::review(const Verdict &verdict) const
{
    const Phrase player = subjectAtStart(verdict.player);
    const Phrase rival = subject(other(verdict.player));
    const Phrase move = number(verdict.move);
    if (verdict.missedWin) {
        return fill(tr("%1 played %2, but had two in one line; win at %3."), player, move,
                    number(verdict.missedWin->gap));
    }
    if (verdict.facedFork) {
        return fill(
            tr("%1 played %2, but %3 had two ways to win, %4 and %5, so no block could help."),
            player, move, rival, theLine(verdict.facedFork->first),
            theLine(verdict.facedFork->second));
    }
    if (verdict.missedBlock) {
        return TextUtils::paragraph(
            {fill(tr("%1 played %2, but %3 had two in one line; block at %4."), player, move, rival,
                  number(verdict.missedBlock->gap)),
             verdict.before == Outlook::Loss ? tr("The game was already lost.") : QString()});
    }
    switch (verdict.kind) {
    case Verdict::AllowsWin:
        if (verdict.answer->kind != Reason::Forks)
            return fill(tr("%1 played %2, which lets %3 win for certain."), player, move, rival);
        return fill(tr("%1 played %2, which lets %3 make a fork at %4."), player, move, rival,
                    number(verdict.answer->move));
    case Verdict::MissesWin:
    case Verdict::WinsLate:
        return fill(tr("%1 played %2 and missed a win."), player, move);
    case Verdict::Wins:
        return fill(tr("%1 played %2 and won, with three in a row."), player, move);
    case Verdict::MakesFork:
        return fill(tr("%1 played %2 and made a fork, threatening both %3 and %4."), player, move,
                    theLine(verdict.fork->first), theLine(verdict.fork->second));
    case Verdict::KeepsWin:
        return fill(tr("%1 played %2, and from here can win for certain."), player, move);
    case Verdict::KeepsDraw:
        return fill(tr("%1 played %2, which is safe: if nobody slips, the game is a draw."), player,
                    move);
    case Verdict::Draws:
        return fill(tr("%1 played %2 and filled the board, so the game is a draw."), player, move);
    case Verdict::AlreadyLost:
        return fill(tr("%1 played %2, but by now no move could save the game."), player, move);
    }
    Q_UNREACHABLE();
}

QString CoachText::refutation(const Verdict &verdict) const
{
    if (verdict.missedWin || verdict.isNowLost())
        return review(verdict);
    if (!verdict.isMistake())
        return fill(tr("Playing %1 can still win, but there is a faster way."),
                    number(verdict.move));
    return fill(tr("Playing %1 lets the win slip: %2 can answer at %3 and hold the draw."),
                number(verdict.move), subject(other(verdict.player)), number(verdict.answer->move));
}

QString CoachText::correction(const Verdict &verdict) const
{
    if (verdict.missedWin || verdict.missedBlock)
        return review(verdict);
    if (!verdict.isNowLost())
        return fill(tr("Playing %1 is safe too, but the ladder is easier to remember."),
                    number(verdict.move));
    return fill(tr("After %1, %2 can win for certain. Playing %3 is safe."), number(verdict.move),
                subject(other(verdict.player)), number(verdict.better.move));
}

QString CoachText::doesNotLose(Cell move) const
{
    return fill(tr("Playing %1 does not lose."), number(move));
}
