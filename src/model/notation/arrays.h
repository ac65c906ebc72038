#pragma once

#include <QString>

// Rewrites each array of cells as a one-word board, in its own paragraph. The text must come from
// inPlainSymbols().
//     B = [['X', '', ''], ['', 'O', ''], ['', '', '']];   gives   B = [   X../.O./...   ];
QString withArraysPacked(const QString &commented);
