#pragma once

#include "core/numbering.h"
#include "core/solver.h"
#include "view/board/boardoverlay.h"

#include <QCoreApplication>
#include <QPoint>

class GameModel;

// How a BoardView looks and behaves. The defaults make an ordinary game.
struct BoardOptions
{
    bool acceptsMoves = true;
    bool showsNumbers = true;  // if not, they still show while the keyboard is in use
    bool showsOutlook = false; // each empty cell says where that move leads
    bool isAnimated = true;
    Numbering numbering = Numbering::Reading;
    BoardOverlay overlay = {};

    bool operator==(const BoardOptions &) const = default;
};

// Everything that one cell shows. The button only paints it.
struct CellState
{
    Q_DECLARE_TR_FUNCTIONS(CellState)

public:
    int number = 0;
    bool showsNumber = true;
    std::optional<Mark> mark = {};
    std::optional<Mark> markOnHover = {};
    bool isLastMove = false;
    bool isInWinningLine = false;
    bool isDimmed = false;
    bool isErased = false; // its mark is drawn as not played

    std::optional<Outlook> outlook = {}; // where a move here leads
    std::optional<PreviewMark> preview = {};
    bool isGood = false;
    bool isBad = false;

    // These run from 0 to 1 while the mark draws itself, and while a winning tile fills.
    qreal drawProgress = 1;
    qreal fillProgress = 1;

    // The button adds these as it paints.
    bool isHovered = false;
    bool isPressed = false;
    bool hasFocus = false;

    // What a screen reader says for the cell.
    QString accessibleName(Cell cell) const;
    bool operator==(const CellState &) const = default;
};

// The cell's column and row, from 0.
inline QPoint gridPosition(Cell cell)
{
    return {(cell - 1) % 3, (cell - 1) / 3};
}

// Only the mark, and whether it is in a winning line.
CellState basicStateOf(Cell cell, const Board &board);
CellState stateOf(Cell cell, const GameModel &game, const BoardOptions &options);
