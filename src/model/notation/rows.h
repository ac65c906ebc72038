#pragma once

#include "model/notation/drawings.h"

// The rows of a drawing, without its rules, padding, headers and labels. If it cannot find three
// rows, it returns every line that might be one.
//     "    1   2   3"
//     "A | X |   |   |"            " | X |   |   |"
//     "  +---+---+---+"    gives   " |   | O |   |"
//     "B |   | O |   |"            and so on
QStringList rowsOf(const Drawing &drawing);
