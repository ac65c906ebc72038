#include "view/screens/coach.h"

#include "model/gamemodel.h"

void Coach::ask(Topic topic, const GameModel &game, const CoachText &coachText)
{
    if (hasMoreOn(topic, game, coachText))
        ++m_messageIndex;
    else
        m_messageIndex = 0;
    m_topic = topic;
}

bool Coach::hasMoreOn(Topic topic, const GameModel &game, const CoachText &coachText) const
{
    return isExplaining(topic) && m_messageIndex + 1 < explanation(game, coachText).size();
}

std::optional<CoachMessage> Coach::message(const GameModel &game, const CoachText &coachText) const
{
    if (!m_topic)
        return std::nullopt;
    // It can be shorter now, if the new player has not begun the ladder lessons.
    const Explanation messages = explanation(game, coachText);
    return messages.value(m_messageIndex, messages.last());
}

Explanation Coach::explanation(const GameModel &game, const CoachText &coachText) const
{
    if (m_topic == Hint)
        return explainHint(game.board(), coachText);
    if (m_topic == WhatGoesWrong)
        return explainWhatGoesWrong(game.boardBeforeLastMove(), game.moves().back(), coachText);
    return explainWhatWasBetter(game.boardBeforeLastMove(), game.moves().back(), coachText);
}
