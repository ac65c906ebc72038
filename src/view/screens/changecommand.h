#pragma once

#include "model/storage/change.h"

#include <QUndoCommand>

// Puts a change to the saved records on a QUndoStack.
class ChangeCommand : public QUndoCommand
{
public:
    explicit ChangeCommand(Change change)
        : m_change(std::move(change))
    {
    }

    void redo() override { m_change.apply(); }
    void undo() override { m_change.undo(); }

private:
    Change m_change;
};
