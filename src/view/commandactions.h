#pragma once

#include "view/modes/command.h"

#include <QMap>
#include <QObject>

#include <optional>

class QAction;
class QKeyEvent;

// Turns the window's menu items, and their keys, into commands.
class CommandActions : public QObject
{
    Q_OBJECT

public:
    CommandActions(const QMap<Command, QAction *> &actions, QWidget *window);

    void setEnabled(Command command, bool isEnabled);

signals:
    void chosen(Command command);
    // Its key was pressed while it does not apply.
    void declined(Command command);

protected:
    bool eventFilter(QObject *object, QEvent *event) override;

private:
    std::optional<Command> commandOf(const QKeyEvent &event) const;

    QMap<Command, QAction *> m_actions;
};
