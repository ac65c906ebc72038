#pragma once

#include "model/gamemodel.h"
#include "model/storage/savedata.h"

#include <QCoreApplication>

// How a game stands, in words.
class Status
{
    Q_DECLARE_TR_FUNCTIONS(Status)

public:
    static QString playerName(const GameModel &game, Mark mark);
    static QString turn(const GameModel &game, Mark mark);
    static QString outcome(const GameModel &game);
    static QString moveNumber(const Board &board);
    static QString winningLines(const Board &board);
    static QString score(const Score &score, Opponent opponent);
    // The turn or the result, or else the caption, fit to be read aloud.
    static QString sentence(const GameModel &game, const QString &caption = {});
};
