#pragma once

#include "view/screens/explanation.h"

class GameModel;

// Tracks what the player asked about a game, and which message of the answer is current.
class Coach
{
public:
    enum Topic { Hint, Why };

    struct Situation
    {
        const GameModel &game;
        CoachText coachText;
        CoachMessage onScreen; // what the screen itself says, which Why? explains
    };

    // Moves to the topic's first message, or to the next if the topic is the same.
    void ask(Topic topic, const Situation &situation);
    void clear() { m_topic.reset(); }

    bool isExplaining(Topic topic) const { return m_topic == topic; }
    bool hasMoreOn(Topic topic, const Situation &situation) const;
    // Until something is asked, it is the screen's own.
    CoachMessage message(const Situation &situation) const;

private:
    Explanation explanation(const Situation &situation) const;

    std::optional<Topic> m_topic;
    qsizetype m_messageIndex = 0;
};
