#pragma once

#include "core/numbering.h"
#include "model/gamemodel.h"

#include <QCoreApplication>

// The boxes of the program's loop, from the top down.
enum class Box { Wait, IsAllowed, PutDown, IsLineComplete, IsFull, NextTurn };

// How a pass through those boxes ended.
enum class Ending { Refused, Win, Draw, NextTurn };

// The text that How It Works shows for one position.
class FlowText
{
    Q_DECLARE_TR_FUNCTIONS(FlowText)

public:
    FlowText(Position position, Numbering numbering);

    static QString box(Box box);
    // For a question box: the label of its exit arrow or its down arrow, and the text of its exit.
    static QString answer(Box question, bool leadsOut);
    static QString exitText(Box question, std::optional<Refusal> refusal = {});
    static QString placeOfLine(int index);

    QString numbers(const Cells &cells) const;
    QString list() const;
    QString count() const;
    QString countAndTurn() const;
    // About the last move.
    QString allowed() const;
    QString putDown() const;
    // Why the line is or is not a win.
    QString line(const Line &line) const;
    // Sums up the path through the questions.
    QString path(Ending ending) const;

private:
    QString turn() const;

    Position m_position;
    Board m_board;
    Numbering m_numbering;
};
