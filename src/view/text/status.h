#pragma once

#include "model/storage/savedata.h"
#include "view/text/players.h"

// How a game stands, in words.
class Status
{
    Q_DECLARE_TR_FUNCTIONS(Status)

public:
    static QString turn(const Players &players, Mark mark);
    static QString outcome(const Players &players, const Board &board);
    static QString moveNumber(const Board &board);
    static QString winningLines(const Board &board);
    static QString score(const Players &players, const Score &score);
    // The turn or the result, or else the caption, fit to be read aloud.
    static QString sentence(const Players &players, const Board &board,
                            const QString &caption = {});
};
