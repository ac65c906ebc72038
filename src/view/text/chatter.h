#pragma once

#include "core/opponent.h"
#include "view/text/bubbletext.h"

#include <QCoreApplication>

// What one opponent says. No line points at a move, and none mocks the player.
struct Chatter
{
    Q_DECLARE_TR_FUNCTIONS(Chatter)

public:
    static Chatter of(Opponent level);

    BubbleText greeting; // its line says how to earn the star
    QString whenWaiting; // for the person's move
    QString whenBlocked;
    QString whenForked;
    QString whenGivingStar;
    // Two of each, which take turns.
    QStringList afterWinning;
    QStringList afterLosing;
    QStringList afterDrawing;
};
