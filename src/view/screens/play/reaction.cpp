#include "view/screens/play/reaction.h"

#include "core/tactics.h"
#include "model/gamemodel.h"
#include "view/text/chatter.h"

std::optional<Reaction> reactionToMove(const GameModel &game, Opponent level)
{
    if (game.moves().size() < 3) // too soon for a block or a fork
        return std::nullopt;
    const Cells upToPersonsMove = game.isComputersTurn() ? game.moves() : withoutLast(game.moves());
    const Cell move = upToPersonsMove.back();
    const Board before = Board::fromMoves(withoutLast(upToPersonsMove)).value();
    if (contains(forkingMoves(before), move))
        return Reaction{{Chatter::of(level).whenForked}, Mood::Beaten};
    if (contains(blockingMoves(before), move))
        return Reaction{{Chatter::of(level).whenBlocked}, Mood::Thinking};
    return std::nullopt;
}

QString remarkOnResult(const GameModel &game, Opponent level, qint64 gamesPlayed)
{
    const Chatter chatter = Chatter::of(level);
    const std::optional<Mark> winner = game.board().winner();
    QStringList lines = chatter.afterDrawing;
    if (winner)
        lines = winner == game.computer() ? chatter.afterWinning : chatter.afterLosing;
    return lines.value(gamesPlayed % 2);
}
