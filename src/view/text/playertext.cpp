#include "view/text/playertext.h"

#include "model/players/names.h"
#include "model/textutils.h"
#include "view/text/gametext.h"

PlayerText::PlayerText(Lineup lineup)
    : m_lineup(std::move(lineup))
{
}

QString PlayerText::nameError(Roster::NameError nameError)
{
    if (nameError == Roster::NameTooLong)
        return tr("A name can have at most %1 letters.").arg(maxNameLength);
    return tr("The game remembers at most %1 players. To make room, remove some from the list of "
              "players.")
        .arg(Roster::maxPeople);
}

QString PlayerText::enteredName(Mark mark) const
{
    return bidiIsolated(m_lineup.nameOf(mark));
}

QString PlayerText::bidiIsolated(const QString &name)
{
    const QList<uint> letters = name.toUcs4();
    const bool hasRightToLeft = std::any_of(letters.begin(), letters.end(), [](char32_t letter) {
        return QChar::direction(letter) == QChar::DirR || QChar::direction(letter) == QChar::DirAL;
    });
    // Without isolation, such letters would reorder the words and numbers beside them.
    constexpr QChar isolate(0x2068);
    constexpr QChar endIsolate(0x2069);
    return hasRightToLeft ? isolate + name + endIsolate : name;
}

QString PlayerText::computerName() const
{
    return m_lineup.level == Opponent::Human ? tr("Computer") : GameText::name(m_lineup.level);
}

QString PlayerText::displayName(Mark mark) const
{
    if (!enteredName(mark).isEmpty())
        return enteredName(mark);
    if (m_lineup.computer)
        return isComputer(mark) ? computerName() : tr("You");
    if (needNumbers())
        return tr("Player %1").arg(mark == m_lineup.first ? 1 : 2);
    return tr("Player %1").arg(GameText::mark(mark));
}

QString PlayerText::nameOrMark(Mark mark) const
{
    if (enteredName(mark).isEmpty())
        return tr("%1", "a mark acts").arg(GameText::mark(mark));
    return tr("%1", "a named person acts").arg(enteredName(mark));
}

QString PlayerText::subjectAtStart(Mark mark) const
{
    if (isCharacter(mark))
        return GameText::nameAsSubject(m_lineup.level);
    if (!m_lineup.computer || !enteredName(mark).isEmpty())
        return nameOrMark(mark);
    return isComputer(mark) ? tr("The computer", "acts") : tr("You", "acts");
}

QString PlayerText::subject(Mark mark) const
{
    if (isCharacter(mark))
        return GameText::nameAsSubject(m_lineup.level);
    if (!m_lineup.computer || !enteredName(mark).isEmpty())
        return nameOrMark(mark);
    return isComputer(mark) ? tr("the computer", "acts") : tr("you", "acts");
}

bool PlayerText::isCalledYou(Mark mark) const
{
    return m_lineup.computer && !isComputer(mark) && enteredName(mark).isEmpty();
}

QString PlayerText::wordingFor(Mark mark, const Wordings &wordings) const
{
    if (!enteredName(mark).isEmpty())
        return wordings.named;
    if (!m_lineup.computer)
        return wordings.unnamed;
    return isComputer(mark) ? wordings.computer : wordings.you;
}

QString PlayerText::turn(Mark mark) const
{
    const QString letter = GameText::mark(mark);
    return wordingFor(mark,
                      {.named = tr("%1's turn (%2)").arg(enteredName(mark), letter),
                       .unnamed = GameText::turn(mark),
                       .computer = tr("%1's turn (%2)", "the computer").arg(computerName(), letter),
                       .you = tr("Your turn (%1)").arg(letter)});
}

QString PlayerText::turnWithoutMark(Mark mark) const
{
    return wordingFor(mark, {.named = tr("%1's turn").arg(enteredName(mark)),
                             .unnamed = GameText::turn(mark),
                             .computer = tr("%1's turn", "the computer").arg(computerName()),
                             .you = tr("Your turn")});
}

QString PlayerText::win(Mark winner, const QString &yourWin) const
{
    return wordingFor(winner, {.named = tr("%1 wins!").arg(enteredName(winner)),
                               .unnamed = GameText::win(winner),
                               .computer = tr("%1 wins!", "the computer").arg(computerName()),
                               .you = yourWin});
}

QString PlayerText::win(Mark winner) const
{
    return win(winner, tr("You win!"));
}

QString PlayerText::outcome(const Board &board) const
{
    const std::optional<Mark> winner = board.winner();
    return winner ? win(*winner) : GameText::draw();
}

QString PlayerText::score(const Score &score) const
{
    const QString wins = QString::number(score.wins);
    const QString losses = QString::number(score.losses);
    const QString draws = QString::number(score.draws);
    if (needNumbers() || !(m_lineup.nameOf(Mark::X) + m_lineup.nameOf(Mark::O)).isEmpty()) {
        return tr("%4 wins %1 · %5 wins %2\nDraws %3")
            .arg(wins, losses, draws, displayName(m_lineup.first),
                 displayName(other(m_lineup.first)));
    }
    return (m_lineup.computer ? tr("Wins %1 · Losses %2\nDraws %3")
                              : tr("X wins %1 · O wins %2\nDraws %3"))
        .arg(wins, losses, draws);
}

QString PlayerText::sentence(const Board &board) const
{
    if (const std::optional<Mark> winner = board.winner()) {
        return TextUtils::paragraph({win(*winner, tr("You win!", "in a message")),
                                     tr("Three in a row: %1.").arg(GameText::winningLines(board))});
    }
    if (board.isOver())
        return tr("It's a draw!", "in a message");
    const QString letter = GameText::mark(board.turn());
    return wordingFor(
        board.turn(),
        {.named = tr("%1's turn (%2).").arg(enteredName(board.turn()), letter),
         .unnamed = tr("Player %1's turn.").arg(letter),
         .computer = tr("%1's turn (%2).", "the computer").arg(computerName(), letter),
         .you = tr("Your turn (%1).").arg(letter)});
}

QString PlayerText::whoPlays() const
{
    return tr("X: %1. O: %2.").arg(displayName(Mark::X), displayName(Mark::O));
}

QString PlayerText::scoreSentence(const Score &score) const
{
    const Mark first = m_lineup.first;
    if (isCalledYou(first)) {
        return tr("Your wins: %1. The computer's wins: %2. Draws: %3.")
            .arg(score.wins)
            .arg(score.losses)
            .arg(score.draws);
    }
    //: Each number of wins with its player, and then the draws.
    return tr("Score: %1 for %2, %3 for %4, %5 drawn.")
        .arg(QString::number(score.wins), displayName(first), QString::number(score.losses),
             displayName(other(first)), QString::number(score.draws));
}

QString PlayerText::rows(const Board &board)
{
    if (board.moveCount() == 0)
        return tr("The board is empty.");
    const auto row = [&board](Cell left) {
        return TextUtils::list({GameText::content(board.at(left)),
                                GameText::content(board.at(left + 1)),
                                GameText::content(board.at(left + 2))});
    };
    return tr("Top row: %1. Middle row: %2. Bottom row: %3.").arg(row(1), row(4), row(7));
}
