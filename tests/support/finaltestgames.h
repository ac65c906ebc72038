#pragma once

#include "support/learners.h"
#include "support/player.h"
#include "view/board/boardview.h"

// Opens the final test and plays by the ladder, until the medal or for at most that many games.
// Returns how many it played.
inline int playTestGames(const Player &player, int most)
{
    player.trigger("actionFinalTest");
    int games = 0;
    for (int step = 0; step < 200 && games < most && !player.isVisible("medalLabel"); ++step) {
        if (player.canPress("goOnButton")) {
            player.click("goOnButton");
            continue;
        }
        player.awaitComputer();
        if (!player.canPress("goOnButton"))
            player.play(Learners::ladder(player.boardView()->model()->board()).front(), false);
        if (!player.canPress("goOnButton"))
            player.awaitComputer();
        games += player.canPress("goOnButton");
    }
    player.storage->flush();
    return games;
}

inline bool showsMedal(const Player &player)
{
    player.activate();
    player.trigger("actionFinalTest");
    const bool shows = player.isVisible("medalLabel");
    player.trigger("actionBack");
    return shows;
}
