#pragma once

#include <QStringList>

// The lines of a text that seem to show one board. Whether they do is found out later.
using Drawing = QStringList;

// In the order of the text. Words and empty lines separate drawings.
QList<Drawing> drawingsIn(QStringList lines);

// The first thing in a line that has no place in a drawing. It is empty if there is none.
//     "X | O | ?"  gives  "?"
QString firstInvalidToken(const QString &line);

// What stands for the empty cells, if the line has three or nine cells and only marks besides.
//     "X E E"  gives  "E"
QString unknownEmptyCellIn(const QString &line);

// A horizontal rule, such as "---+---+---". Three dashes do not count: they may be a row.
bool isRule(const QString &line);
// Such as "---" or "_|_|_". It may be a rule, or a row of empty cells.
bool isDashes(const QString &line);
