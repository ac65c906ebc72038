#pragma once

#include <QStringList>

// Both return nine symbols, one for each cell in reading order, or an empty string if the cells are
// ambiguous.

//     " X | O |   "
//     "   | X |   "   gives   "XO..X...O"
//     "   |   | O "
QString cellsOfRows(const QStringList &rows);

//     "XO./.X./..O"   and   "X,O,,,X,,,,O"   both give   "XO..X...O"
QString cellsOfOneLine(const QString &line);
