#pragma once

#include "core/numbering.h"
#include "model/gamemodel.h"

#include <QCoreApplication>

// The boxes of the program's loop, from the top down.
enum class Box { Wait, IsAllowed, PutDown, IsLineComplete, IsFull, NextTurn };

// Where the way through those boxes has led.
enum class Ending { Refused, Win, Draw, NextTurn };

// The words in which How It Works explains one position.
class FlowText
{
    Q_DECLARE_TR_FUNCTIONS(FlowText)

public:
    FlowText(Position position, Numbering numbering);

    static QString box(Box box);
    // These two are for a box that is a question: its answer on the way out, or on the way on; and
    // where the way out leads.
    static QString answer(Box question, bool leadsOut);
    static QString exitText(Box question, std::optional<Refusal> refusal = {});
    static QString placeOfLine(int index);

    QString numbers(const Cells &cells) const;
    QString list() const;
    QString count() const;
    QString turn() const;
    // About the last move.
    QString allowed() const;
    QString putDown() const;
    // Why the line is a win, or is none.
    QString line(const Line &line) const;
    // The whole way through the questions.
    QString path(Ending ending) const;

private:
    Position m_position;
    Board m_board;
    Numbering m_numbering;
};
