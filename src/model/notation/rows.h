#pragma once

#include "model/notation/drawings.h"

// The rows of a drawing, without its rules, padding, headers and labels. If three rows cannot be
// made out, it gives all that might be rows.
//     "    1   2   3"
//     "A | X |   |   |"            " | X |   |   |"
//     "  +---+---+---+"    gives   " |   | O |   |"
//     "B |   | O |   |"            and so on
QStringList rowsOf(const Drawing &drawing);
