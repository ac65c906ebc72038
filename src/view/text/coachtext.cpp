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
        QStringLiteral(R"(\{(?<placeholder>\d):(?<usual>.*?)\|(?<you>.*?)\})"));
    for (const QRegularExpressionMatch &found : choice.globalMatch(sentence)) {
        const Phrase actor = phrases.value(found.captured(u"placeholder").toInt() - 1);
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
                                       : tr("%1 could have got a draw by playing %2."),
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
        return fill(tr("It fills %1 and wins."), line);
    case Reason::Forks:
        return fill(tr("It makes a fork, with two ways to win: %1 and %2, and %3 can block only "
                       "one."),
                    firstForkLine, secondForkLine, rival);
    case Reason::ForcesThenForks:
        return fill(tr("It makes two in %1, and then %2 can always win."), line, player);
    case Reason::BlocksThenForks:
        return fill(tr("It blocks %1, and then %2 can always win."), line, player);
    case Reason::LastCell:
        return tr("It is the last cell, and the game ends in a draw.");
    case Reason::AllDraw:
        return tr("Every move here is safe: with no mistakes, the game is a draw.");
    case Reason::Blocks:
        return fill(tr("It blocks %1, where %2 would win next."), line, rival);
    case Reason::TakesForkCell:
        return fill(tr("It takes the cell where %1 could make a fork, with two ways to win: %2 and "
                       "%3."),
                    rival, firstForkLine, secondForkLine);
    case Reason::ForcesAwayFromFork:
        return fill(
            tr("It makes two in %1, so %2 must block at %3, with no time for a fork at %4."), line,
            rival, number(reason.reply), number(reason.fork->cell));
    case Reason::OnlySafeMove:
        return fill(tr("It is the only safe move: after any other, %1 can always win."), rival);
    case Reason::Safe:
        return fill(tr("It is safe, but a move like %1 would give %2 a sure win."),
                    number(reason.unsafeMove), rival);
    case Reason::LosesToFork:
        return fill(tr("It blocks %1, but %2 can still win by filling %3: that is a fork, two ways "
                       "to win."),
                    line, rival, secondForkLine);
    case Reason::LosesToComingFork:
        if (!reason.line) {
            return fill(tr("But %1 can still win by playing %2 for a fork, two ways to win."),
                        rival, number(reason.fork->cell));
        }
        return fill(
            tr("It blocks %1, but %2 can still win by playing %3 for a fork, two ways to win."),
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
        return fill(tr("%1 can play %2, to make two in %3."), player, move, line(0));
    case Step::Forks:
        return fill(tr("%1 can play %2, with two ways to win: %3 and %4."), player, move, line(0),
                    line(1));
    case Step::Wins:
        return fill(tr("%1 can fill %3 at %2, and win."), player, move, line(0));
    case Step::BlocksOne:
        return fill(tr("%1 can block only one line, like at %2."), player, move);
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
            return fill(tr("%1 played %2, which gives %3 a sure win."), player, move, rival);
        return fill(tr("%1 played %2, which lets %3 make a fork at %4."), player, move, rival,
                    number(verdict.answer->move));
    case Verdict::MissesWin:
    case Verdict::WinsLate:
        return fill(tr("%1 played %2 and missed a win."), player, move);
    case Verdict::Wins:
        return fill(tr("%1 played %2 and won, with three in a row."), player, move);
    case Verdict::MakesFork:
        return fill(tr("%1 played %2 and made a fork, with two ways to win: %3 and %4."), player,
                    move, theLine(verdict.fork->first), theLine(verdict.fork->second));
    case Verdict::KeepsWin:
        return fill(tr("%1 played %2, and from here can always win."), player, move);
    case Verdict::KeepsDraw:
        return fill(tr("%1 played %2, which is safe: with no mistakes, the game is a draw."),
                    player, move);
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
    return fill(tr("Playing %1 misses the win: %2 can answer at %3 and get a draw."),
                number(verdict.move), subject(other(verdict.player)), number(verdict.answer->move));
}

QString CoachText::correction(const Verdict &verdict) const
{
    if (verdict.missedWin || verdict.missedBlock)
        return review(verdict);
    if (!verdict.isNowLost())
        return fill(tr("Playing %1 is safe too, but the rule is easier to remember."),
                    number(verdict.move));
    return fill(tr("After %1, %2 can always win. Playing %3 is safe."), number(verdict.move),
                subject(other(verdict.player)), number(verdict.better.move));
}

QString CoachText::doesNotLose(Cell move) const
{
    return fill(tr("Playing %1 does not lose."), number(move));
}

BubbleText CoachText::briefHint(const Reason &reason) const
{
    const Phrase rival = subjectAtStart(other(reason.player));
    switch (reason.kind) {
    case Reason::Wins:
        return {tr("Win here!"), tr("That makes three in a line.")};
    case Reason::Forks:
        return {tr("Go here to trick them!"), tr("You get two ways to win.")};
    case Reason::ForcesThenForks:
        return {tr("Go here to set a trap.")};
    case Reason::BlocksThenForks:
        return {tr("Block here!"), tr("It sets a trap, too.")};
    case Reason::LastCell:
        return {tr("Only one move is left.")};
    case Reason::AllDraw:
        return {tr("Any move is safe."), tr("You could go here.")};
    case Reason::Blocks:
        return {tr("Block here!"), fill(tr("%1 has two in this line."), rival)};
    case Reason::TakesForkCell:
    case Reason::ForcesAwayFromFork:
        return {tr("Go here to stop a trap."), fill(tr("%1 could trap you soon."), rival)};
    case Reason::OnlySafeMove:
        return {tr("Only this move is safe.")};
    case Reason::Safe:
        return {tr("This move is safe.")};
    case Reason::LosesToFork:
        return {tr("Block one line here."), fill(tr("%1 has two ways to win."), rival)};
    case Reason::LosesToComingFork:
        if (reason.line)
            return {tr("Block here!"), fill(tr("%1 has two in this line."), rival)};
        return {tr("Try here anyway."), fill(tr("%1 can still win."), rival)};
    }
    Q_UNREACHABLE();
}

BubbleText CoachText::briefBetterMove(const Verdict &verdict) const
{
    return {verdict.couldHaveWon() ? tr("This was the way to win.") : tr("This move was safe.")};
}

BubbleText CoachText::briefReview(const Verdict &verdict) const
{
    const Phrase player = subjectAtStart(verdict.player);
    const Phrase rival = subjectAtStart(other(verdict.player));
    if (verdict.missedWin)
        return {tr("Almost! The win was here."), fill(tr("%1 had two in this line."), player)};
    if (verdict.facedFork)
        return {tr("No block could help."), fill(tr("%1 had two ways to win."), rival)};
    if (verdict.missedBlock)
        return {tr("Almost! The block was here."), fill(tr("%1 had two in this line."), rival)};
    switch (verdict.kind) {
    case Verdict::AllowsWin:
        return {tr("Oops, a trap!"), fill(tr("%1 can always win from here."), rival)};
    case Verdict::MissesWin:
    case Verdict::WinsLate:
        return {tr("There was a way to win!")};
    case Verdict::Wins:
        return {tr("Three in a line!")};
    case Verdict::MakesFork:
        return {tr("Two ways to win!"), tr("That is called a fork.")};
    case Verdict::KeepsWin:
        return {tr("A strong move!"), fill(tr("%1 can always win from here."), player)};
    case Verdict::KeepsDraw:
        return {tr("This move was safe.")};
    case Verdict::Draws:
        return {tr("The board is full."), tr("Nobody won.")};
    case Verdict::AlreadyLost:
        return {tr("It was too late."), tr("No move could help.")};
    }
    Q_UNREACHABLE();
}

BubbleText CoachText::briefRefutation(const Verdict &verdict) const
{
    if (verdict.missedWin || verdict.isMistake())
        return briefReview(verdict);
    return {tr("Good, but you can win faster.")};
}

BubbleText CoachText::briefCorrection(const Verdict &verdict) const
{
    if (verdict.missedWin || verdict.missedBlock)
        return briefReview(verdict);
    return {tr("Almost! Go here.")};
}
