#pragma once

#include "view/screens/explanation.h"

class GameModel;

// Remembers what the player has asked about a game, and how far the answer has come. An answer is
// shown one idea at a time.
class Coach
{
public:
    enum Topic { Hint, WhatGoesWrong, WhatWasBetter };

    // Goes to the topic's first idea or, if it was the last one asked, to its next.
    void ask(Topic topic, const GameModel &game, const CoachText &coachText);
    void forget() { m_topic.reset(); }

    bool isExplaining(Topic topic) const { return m_topic == topic; }
    bool hasMoreOn(Topic topic, const GameModel &game, const CoachText &coachText) const;
    // Gives nothing while nothing has been asked.
    std::optional<CoachMessage> message(const GameModel &game, const CoachText &coachText) const;

private:
    Explanation explanation(const GameModel &game, const CoachText &coachText) const;

    std::optional<Topic> m_topic;
    qsizetype m_message = 0;
};
