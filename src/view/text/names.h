#pragma once

#include "core/board.h"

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
};
