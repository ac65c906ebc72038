#pragma once

#include "view/board/celllook.h"

#include <QRectF>

class QPainter;
class QPalette;
class QWidget;

// Where the plate and its tiles lie: square, as large as fits the room, and on whole pixels.
class BoardShape
{
public:
    explicit BoardShape(const QRectF &room);

    QRectF plate() const { return m_plate; }
    QRectF tile(Cell cell) const;
    qreal tileLength() const { return m_tileLength; }

private:
    QRectF m_plate;
    qreal m_margin;
    qreal m_gap;
    qreal m_tileLength;
};

// What runs through the three cells of a line.
struct Stroke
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

struct BoardLook
{
    std::array<CellLook, 9> cells;
    std::vector<Stroke> strokes;

    CellLook &at(Cell cell) { return cells.at(cell - 1); }
    const CellLook &at(Cell cell) const { return cells.at(cell - 1); }
};

std::vector<Stroke> strokesOf(const Board &board, const Sketch &sketch);
// Only the marks, and the line that has won.
BoardLook plainLookOf(const Board &board);

// The plate, the tiles and the strokes.
void paintTiles(QPainter &painter, const BoardShape &shape, const BoardLook &look,
                const QPalette &palette);
// The same, with what is on each tile. It takes its colours and its font from that widget.
void paintBoard(QPainter &painter, const QRectF &room, const BoardLook &look, const QWidget &style);
