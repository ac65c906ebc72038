#include "view/screens/coach.h"

#include "model/gamemodel.h"

namespace {

// The full sentences and any rule. Then, for a bad move, how it loses and what was better.
Explanation explainWhy(const Coach::Situation &situation)
{
    const CoachMessage &onScreen = situation.onScreen;
    Explanation messages;
    const QStringList paragraphs = onScreen.text.split(u'\n');
    for (const QString &paragraph : paragraphs)
        messages.append({paragraph, onScreen.overlay});

    const std::optional<Cell> badMove = onScreen.overlay.badCell;
    if (!badMove || badMove != situation.game.lastMove())
        return messages;
    const Board before = situation.game.boardBeforeLastMove();
    if (judge(before, *badMove).isNowLost())
        messages += explainWhatGoesWrong(before, *badMove, situation.coachText);
    if (onScreen.leadsToBetterMove)
        messages += explainWhatWasBetter(before, *badMove, situation.coachText);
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
    if (m_topic == Hint)
        return explainHint(situation.game.board(), situation.coachText);
    return explainWhy(situation);
}
