#include "view/commandactions.h"

#include "view/widgets/keyboard.h"

#include <QAccessible>
#include <QAction>
#include <QKeyEvent>
#include <QWidget>

CommandActions::CommandActions(const QMap<Command, QAction *> &actions, QWidget *window)
    : QObject(window)
    , m_actions(actions)
{
    for (const auto &[command, action] : actions.asKeyValueRange()) {
        action->setShortcuts(shortcutsOf(command));
        connect(action, &QAction::triggered, this,
                [this, command = command] { emit chosen(command); });
    }
    window->installEventFilter(this);
}

void CommandActions::setEnabled(Command command, bool isEnabled)
{
    m_actions.value(command)->setEnabled(isEnabled);
}

std::optional<Command> CommandActions::commandOf(const QKeyEvent &event) const
{
    for (const auto &[command, action] : m_actions.asKeyValueRange()) {
        if (isShortcutOf(*action, event))
            return command;
    }
    return std::nullopt;
}

bool CommandActions::eventFilter(QObject *, QEvent *event)
{
    // Orca 43 stops talking only at a key that it sees, and it sees none that a shortcut takes. So
    // with a screen reader, a shortcut is turned back into a plain key.
    const bool isOverride = event->type() == QEvent::ShortcutOverride && QAccessible::isActive();
    if (!isOverride && event->type() != QEvent::KeyPress)
        return false;
    const std::optional<Command> command = commandOf(*static_cast<QKeyEvent *>(event));
    if (!command)
        return false;
    event->accept();
    if (isOverride)
        return true;
    if (m_actions.value(*command)->isEnabled())
        emit chosen(*command);
    else
        emit declined(*command);
    return true;
}
