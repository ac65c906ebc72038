#pragma once

#include "core/numbering.h"
#include "model/textutils.h"

// Positions and games as text. docs/pasting.md lists what can be read.
//
// A text is read in these steps, each of which has a file of its own:
//   symbols   replaces look-alike symbols with plain ASCII
//   movelist  reads the text as moves, if it is nothing but numbers
//   wrapping  takes off the marks of a comment or a quotation, and a second frame
//   arrays    rewrites each array of cells as a packed board, such as XO./.X./..O
//   spaces    puts dots for spaces, where those surely are empty cells
//   drawings  finds the lines that look like boards; the last with a mark is taken
//   rows      finds its three rows among rules, headers and labels
//   cells     splits those into nine cells
// Then notation.cpp checks that a game can reach the board, or explains what is wrong.
class Notation
{
    Q_DECLARE_TR_FUNCTIONS(Notation)

public:
    static constexpr qsizetype longest = 65'536; // bytes

    struct ParseResult
    {
        std::optional<Position> position;
        LazyText remark = {}; // why there is no position, or what was assumed
        // Either side could be next, and the position assumes X.
        bool mayOBeNext = false;
        std::optional<Board> unreachable = {}; // a board that was read, but that no game can reach
    };

    // Three rows; then, if all the moves are known, a line with those.
    static QString write(const Position &position, Numbering numbering);
    static ParseResult read(const QString &typed, Numbering numbering);

    // The sentence is translated when it is shown, and the detail takes the place of its %1.
    static ParseResult refusal(const char *sentence, const QString &detail = {});
};
