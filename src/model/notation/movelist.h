#pragma once

#include "model/notation/notation.h"

// The label that Copy writes, in English or the current language. Any other may label a score.
bool hasLabelOfMoves(const QString &text);

// The numbers, if the text is a list of moves and nothing else; otherwise an empty text.
//     "MOVES: 5 1 9"  gives  " 5 1 9",  and  "X5 O1 X9"  gives  "519"
QString moveListIn(const QString &text);

Notation::ParseResult readMoveList(const QString &list, Numbering numbering);
