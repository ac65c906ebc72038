#pragma once

#include "view/board/cellstate.h"

#include <QRectF>

class QPainter;
class QPalette;
class QWidget;

// The geometry of the board: the largest square that fits the area, on whole pixels.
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

// A highlight over the three cells of a line.
struct LineHighlight
{
    enum Kind {
        Win,  // connects the winning tiles
        Band, // the coach draws it under the marks
    };

    Line line;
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
// Only the marks and the winning line.
BoardState basicStateOf(const Board &board);

// Paints the background, the tiles and the line highlights.
void paintTiles(QPainter &painter, const BoardShape &shape, const BoardState &state,
                const QPalette &palette);
// Also paints each cell's content, using the widget's palette and font.
void paintBoard(QPainter &painter, const QRectF &area, const BoardState &state,
                const QWidget &widget);
