#pragma once

#include "view/board/cellstate.h"

#include <QRectF>

class QPainter;
class QPalette;
class QWidget;

// Where the plate and its tiles lie: square, as large as fits the room, and on whole pixels.
class BoardShape
{
public:
    explicit BoardShape(const QRectF &area);

    QRectF background() const { return m_background; }
    QRectF tile(Cell cell) const;
    qreal tileLength() const { return m_tileLength; }

private:
    QRectF m_background;
    qreal m_margin;
    qreal m_gap;
    qreal m_tileLength;
};

// What runs through the three cells of a line.
struct LineHighlight
{
    enum Kind {
        Join,  // of the tiles that have won
        Solid, // these two are the coach's
        Dots,
    };

    Line line;
    Mark mark;
    Kind kind;
};

struct BoardState
{
    std::array<CellState, 9> cells;
    std::vector<LineHighlight> highlights;

    CellState &at(Cell cell) { return cells.at(cell - 1); }
    const CellState &at(Cell cell) const { return cells.at(cell - 1); }
};

std::vector<LineHighlight> highlightsOf(const Board &board, const BoardOverlay &overlay);
// Only the marks, and the line that has won.
BoardState basicStateOf(const Board &board);

// The plate, the tiles and the strokes.
void paintTiles(QPainter &painter, const BoardShape &shape, const BoardState &state,
                const QPalette &palette);
// The same, with what is on each tile. It takes its colours and its font from that widget.
void paintBoard(QPainter &painter, const QRectF &area, const BoardState &state,
                const QWidget &style);
