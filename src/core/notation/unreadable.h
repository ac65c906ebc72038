#pragma once

#include "core/position.h"

// Why a text is no position.
struct Unreadable
{
    enum Kind {
        Empty,
        TooLong,
        StrayCharacter, // the number is its code point
        Ambiguous,
        RowCount,   // the number of rows that it has
        RowLength,  // that row does not have three cells
        CellCount,  // the number of cells in its one line
        WrongDigit, // that digit is in another's cell
        NoSuchCell,
        CellTaken,
        MoveAfterEnd,
        MovesDisagree, // with the board that comes with them
        Impossible,
    };

    Kind kind;
    int number = 0;
    std::optional<Impossibility> impossibility = {};

    bool operator==(const Unreadable &) const = default;
};
