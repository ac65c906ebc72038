#pragma once

#include "core/notation/notation.h"

#include <QCoreApplication>

class BoardView;

// Positions in and out of other programs.
class Clipboard
{
    Q_DECLARE_TR_FUNCTIONS(Clipboard)

public:
    // As a picture of the board and as text. Whoever pastes takes the one that suits them.
    static void copy(const BoardView &board, const Position &position);
    static std::variant<Position, Unreadable> paste(Numbering numbering);
};
