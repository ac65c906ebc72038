#pragma once

#include <QStringList>

// The first step in reading a text, and helpers for the later steps.

// People write marks, empty cells and borders in many ways. This leaves capitals and plain ASCII.
//     "x │ ⬜ │ ⭕"  gives  "X | . | O"
QString inPlainSymbols(const QString &typed);

// A mark, a sign for an empty cell, or a cell's number.
bool isCellSymbol(QChar symbol);
bool holdsMark(const QString &text);
bool isBlank(const QString &text);
bool hasOnly(const QString &text, QStringView allowed);

// Leaves out the spaces, separators, brackets and quotes.
//     "| X | O | . |"  gives  "XO."
QString symbolsIn(const QString &text);
