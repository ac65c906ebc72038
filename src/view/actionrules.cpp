#include "view/actionrules.h"

ActionRules::ActionRules(const ScreenStack &screens, const AvailableActions &actions)
    : m_actions(actions)
    , m_position(screens.topPosition())
    , m_isAtGame(screens.isAtGame())
{
}

QString ActionRules::whyNotRedo() const
{
    return m_actions.canRedo ? QString() : tr("There is nothing to redo.");
}

QString ActionRules::whyNotReview() const
{
    if (!m_actions.showsOwnGame)
        return tr("There is no finished game of yours here to review.");
    if (!m_position.startsFromEmptyBoard())
        return tr("Only a game that began on an empty board can be reviewed.");
    if (!m_position.board().isOver())
        return tr("Review opens once this game is finished.");
    return {};
}

QString ActionRules::whyNotGoBack() const
{
    return m_isAtGame ? tr("You are already at the game.") : QString();
}

QString ActionRules::whyNotHelp() const
{
    return m_actions.allowsHelp ? QString() : tr("There is no help in the final test.");
}

QString ActionRules::whyNotUndo() const
{
    if (m_position.board().isOver())
        return whyNotHelpAction(m_actions.canUndo, tr("A finished game cannot be undone."));
    return whyNotHelpAction(m_actions.canUndo, tr("There is nothing to undo."));
}

QString ActionRules::whyNotHint() const
{
    return whyNotHelpAction(m_actions.canHint, tr("There is no move to ask about just now."));
}

QString ActionRules::whyNotCopy() const
{
    return whyNotHelpAction(m_actions.canCopy, tr("There is no board here to copy."));
}

QString ActionRules::whyNotExplore() const
{
    if (const std::optional<Impossibility> why = whyImpossible(m_position.board()))
        return whyNotHelpAction(false, Exploration::toText(*why));
    return whyNotHelpAction(!m_actions.isExploring, tr("You are already exploring."));
}

QString ActionRules::whyNotHelpAction(bool applies, const QString &whyNot) const
{
    if (!m_actions.allowsHelp)
        return whyNotHelp();
    return applies ? QString() : whyNot;
}
