#include "view/text/status.h"

#include "view/text/names.h"
#include "view/text/prose.h"

namespace {

// One thing, as it is said of each kind of player.
struct Wordings
{
    QString named;
    QString unnamed; // one of two people
    QString computer;
    QString you;
};

QString wordingFor(const Players &players, Mark mark, const Wordings &wordings)
{
    if (!players.given(mark).isEmpty())
        return wordings.named;
    if (!players.lineup().computer)
        return wordings.unnamed;
    return players.isComputer(mark) ? wordings.computer : wordings.you;
}

} // namespace

QString Status::turn(const Players &players, Mark mark)
{
    const QString letter = Names::mark(mark);
    return wordingFor(players, mark,
                      {.named = tr("%1's turn (%2)").arg(players.given(mark), letter),
                       .unnamed = tr("Player %1's turn").arg(letter),
                       .computer = tr("Computer's turn (%1)").arg(letter),
                       .you = tr("Your turn (%1)").arg(letter)});
}

QString Status::win(const Players &players, Mark winner, const QString &yourWin)
{
    return wordingFor(players, winner,
                      {.named = tr("%1 wins!").arg(players.given(winner)),
                       .unnamed = tr("Player %1 wins!").arg(Names::mark(winner)),
                       .computer = tr("Computer wins!"),
                       .you = yourWin});
}

QString Status::outcome(const Players &players, const Board &board)
{
    const std::optional<Mark> winner = board.winner();
    return winner ? win(players, *winner, tr("You win!")) : tr("It's a draw!");
}

QString Status::moveNumber(const Board &board)
{
    return tr("Move %1").arg(board.moveCount() + 1);
}

QString Status::winningLines(const Board &board)
{
    QStringList lines;
    for (const Line &line : board.winningLines())
        lines << Names::line(line);
    return Prose::list(lines);
}

QString Status::score(const Players &players, const Score &score)
{
    const Lineup &lineup = players.lineup();
    const QString wins = QString::number(score.wins);
    const QString losses = QString::number(score.losses);
    const QString draws = QString::number(score.draws);
    if (players.needNumbers() || !(lineup.nameOf(Mark::X) + lineup.nameOf(Mark::O)).isEmpty()) {
        return tr("%4 wins %1 · %5 wins %2\nDraws %3")
            .arg(wins, losses, draws, players.badge(lineup.first),
                 players.badge(other(lineup.first)));
    }
    return (lineup.computer ? tr("Wins %1 · Losses %2\nDraws %3")
                            : tr("X wins %1 · O wins %2\nDraws %3"))
        .arg(wins, losses, draws);
}

QString Status::sentence(const Players &players, const Board &board)
{
    if (const std::optional<Mark> winner = board.winner()) {
        return Prose::paragraph({win(players, *winner, tr("You win!", "in a message")),
                                 tr("Three in a row: %1.").arg(winningLines(board))});
    }
    if (board.isOver())
        return tr("It's a draw!", "in a message");
    const QString letter = Names::mark(board.turn());
    return wordingFor(players, board.turn(),
                      {.named = tr("%1's turn (%2).").arg(players.given(board.turn()), letter),
                       .unnamed = tr("Player %1's turn.").arg(letter),
                       .computer = tr("Computer's turn (%1).").arg(letter),
                       .you = tr("Your turn (%1).").arg(letter)});
}

QString Status::scoreSentence(const Players &players, const Score &score)
{
    const Mark first = players.lineup().first;
    //: Each number of wins with its player, and then the draws.
    return tr("Score: %1 for %2, %3 for %4, %5 drawn.")
        .arg(QString::number(score.wins), players.badge(first), QString::number(score.losses),
             players.badge(other(first)), QString::number(score.draws));
}

QString Status::rows(const Board &board)
{
    if (board.moveCount() == 0)
        return tr("The board is empty.");
    const auto row = [&board](Cell left) {
        return Prose::list({Names::content(board.at(left)), Names::content(board.at(left + 1)),
                            Names::content(board.at(left + 2))});
    };
    return tr("Top row: %1. Middle row: %2. Bottom row: %3.").arg(row(1), row(4), row(7));
}
