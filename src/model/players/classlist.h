#pragma once

#include "model/players/pastedtable.h"

// A pasted table, with ticks for the rows that are pupils and the columns that make up a name.
struct ClassList
{
    PastedTable rows;
    QList<bool> isRowTicked;
    QList<qsizetype> nameColumns; // the ticked ones, in the order in which they are joined

    // That row's ticked cells, joined.
    QString nameIn(qsizetype row) const;
};

// Guesses the ticks. The teacher corrects whatever it gets wrong.
ClassList guessClassList(const PastedTable &rows);
