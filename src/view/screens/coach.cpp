#include "view/screens/coach.h"

#include "model/gamemodel.h"

namespace {

// The full sentences and then, if they are about a losing move, how it loses.
Explanation explainWhy(const Coach::Situation &situation)
{
    CoachMessage inFull = situation.onScreen;
    inFull.brief = {};
    Explanation messages{inFull};

    const std::optional<Cell> badMove = inFull.overlay.badCell;
    if (!badMove || badMove != situation.game.lastMove())
        return messages;
    const Board before = situation.game.boardBeforeLastMove();
    if (judge(before, *badMove).isNowLost())
        messages += explainWhatGoesWrong(before, *badMove, situation.coachText);
    return messages;
}

} // namespace

void Coach::ask(Topic topic, const Situation &situation)
{
    if (hasMoreOn(topic, situation))
        ++m_messageIndex;
    else
        m_messageIndex = 0;
    m_topic = topic;
}

bool Coach::hasMoreOn(Topic topic, const Situation &situation) const
{
    return isExplaining(topic) && m_messageIndex + 1 < explanation(situation).size();
}

CoachMessage Coach::message(const Situation &situation) const
{
    if (!m_topic)
        return situation.onScreen;
    // It can have become shorter, if the new player has not begun the five rules.
    const Explanation messages = explanation(situation);
    return messages.value(m_messageIndex, messages.last());
}

Explanation Coach::explanation(const Situation &situation) const
{
    const GameModel &game = situation.game;
    if (m_topic == Hint)
        return explainHint(game.board(), situation.coachText);
    if (m_topic == Why)
        return explainWhy(situation);
    return explainWhatWasBetter(game.boardBeforeLastMove(), game.moves().back(),
                                situation.coachText);
}
