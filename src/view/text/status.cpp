#include "view/text/status.h"

#include "view/text/names.h"

QString Status::playerName(const GameModel &game, Mark mark)
{
    if (!game.computer())
        return tr("Player %1").arg(Names::mark(mark));
    return mark == game.computer() ? tr("Computer") : tr("You");
}

QString Status::turn(const GameModel &game, Mark mark)
{
    if (!game.computer())
        return tr("Player %1's turn").arg(Names::mark(mark));
    return (mark == game.computer() ? tr("Computer's turn (%1)") : tr("Your turn (%1)"))
        .arg(Names::mark(mark));
}

QString Status::outcome(const GameModel &game)
{
    const std::optional<Mark> winner = game.board().winner();
    if (!winner)
        return tr("It's a draw!");
    if (!game.computer())
        return tr("Player %1 wins!").arg(Names::mark(*winner));
    return winner == game.computer() ? tr("Computer wins!") : tr("You win!");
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
    return lines.join(u", ");
}

QString Status::score(const Score &score, Opponent opponent)
{
    const QString text = opponent == Opponent::Human ? tr("X wins %1 · O wins %2\nDraws %3")
                                                     : tr("Wins %1 · Losses %2\nDraws %3");
    return text.arg(score.wins).arg(score.losses).arg(score.draws);
}

QString Status::sentence(const GameModel &game, const QString &caption)
{
    const Board board = game.board();
    QString text = caption;
    if (text.isEmpty())
        text = board.isOver() ? outcome(game) : turn(game, board.turn());
    if (!text.back().isPunct() || text.back() == u')')
        text += u'.';
    if (board.winner())
        text += u' ' + tr("Three in a row: %1.").arg(winningLines(board));
    return text;
}
