#pragma once

#include <QStringList>

// Each takes off something that mail, code or a program has put around the lines of a board.

//     "> X O ."  and  "  // X O ."  both give  "X O ."
QString withoutQuoting(const QString &text);

//     "  'X | O |  ',"  gives  "X | O |  "
QStringList withoutQuotationMarks(QStringList lines);

//     "|  X | O |    |"   gives   "  X | O |    "
//     "| ---+---+--- |"           " ---+---+--- "
QStringList withoutOuterFrame(QStringList lines);
