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

    // Whole sentences, for messages and the ear. Korean words them unlike the status bar.
    static QString sentence(const Players &players, const Board &board); // the turn or the result
    static QString scoreSentence(const Players &players, const Score &score);
    static QString rows(const Board &board);

private:
    static QString win(const Players &players, Mark winner, const QString &yourWin);
};
