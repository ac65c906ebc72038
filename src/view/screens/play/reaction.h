#pragma once

#include "view/style/pictures.h"
#include "view/text/bubbletext.h"

class GameModel;

// How an opponent takes the game so far. It depends only on the moves, and uses no random numbers,
// so talking cannot change what the opponent plays.
struct Reaction
{
    BubbleText text;
    Mood mood;
};

// The reaction to the person's last move, if it was a block or a fork. It stays while the opponent
// replies, so there is time to read it.
std::optional<Reaction> reactionToMove(const GameModel &game, Opponent level);
// gamesPlayed picks one of the lines.
QString remarkOnResult(const GameModel &game, Opponent level, qint64 gamesPlayed);
