#pragma once

#include "core/coach/lessons.h"
#include "model/storage/savedata.h"

#include <QCoreApplication>

// What people call the parts of the game.
class Names
{
    Q_DECLARE_TR_FUNCTIONS(Names)

public:
    static QString mark(Mark mark);
    static QString content(std::optional<Mark> mark);
    static QString place(Cell cell);
    static QString line(const Line &line);
    // Inside a sentence, where a line is always the object of a verb.
    static QString theLine(const Line &line);
    static QString opponent(Opponent opponent);
    static QString side(Side side);
    static QString lesson(Lesson lesson);
};
