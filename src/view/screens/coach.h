#pragma once

#include "view/screens/explanation.h"

class GameModel;

// Tracks what the player asked about a game, and which message of the answer is current.
class Coach
{
public:
    enum Topic { Hint, WhatGoesWrong, WhatWasBetter };

    // Moves to the topic's first message, or to the next if the topic is the same.
    void ask(Topic topic, const GameModel &game, const CoachText &coachText);
    void clear() { m_topic.reset(); }

    bool isExplaining(Topic topic) const { return m_topic == topic; }
    bool hasMoreOn(Topic topic, const GameModel &game, const CoachText &coachText) const;
    // Empty until something is asked.
    std::optional<CoachMessage> message(const GameModel &game, const CoachText &coachText) const;

private:
    Explanation explanation(const GameModel &game, const CoachText &coachText) const;

    std::optional<Topic> m_topic;
    qsizetype m_messageIndex = 0;
};
