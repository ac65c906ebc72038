#pragma once

#include "view/screens/screenstack.h"

// Decides which menu actions apply to the top screen. Each function returns why its action does not
// apply, in words for the player, or an empty string if it does.
class ActionRules
{
    Q_DECLARE_TR_FUNCTIONS(ActionRules)

public:
    ActionRules(const ScreenStack &screens, const AvailableActions &actions);

    QString whyNotRedo() const;
    QString whyNotReview() const;
    QString whyNotGoBack() const;

    // These could reveal an answer, so the final test disables them.
    QString whyNotHelp() const;
    QString whyNotUndo() const;
    QString whyNotHint() const;
    QString whyNotCopy() const;
    QString whyNotExplore() const;

private:
    QString whyNotHelpAction(bool applies, const QString &whyNot) const;

    AvailableActions m_actions;
    Position m_position;
    bool m_isAtGame;
};
