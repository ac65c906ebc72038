#include "view/board/pictures.h"

#include "core/choosing.h"
#include "view/board/cellpainter.h"

void paintCell(QPainter &painter, const QRectF &square, const CellLook &look, const QWidget &style)
{
    painter.save();
    painter.translate(square.topLeft());
    CellPainter(painter, square.width(), look, style).paint();
    painter.restore();
}

void paintSmallBoard(QPainter &painter, const QRectF &square, const Board &board,
                     const QWidget &style)
{
    const qreal pitch = square.width() / 2.93;
    for (const Cell cell : allCells) {
        CellLook look;
        look.showsNumber = false;
        look.mark = board.at(cell);
        for (const Line &line : board.winningLines())
            look.isInWinningLine |= contains(line, cell);
        look.isDimmed = board.winner() && !look.isInWinningLine;
        const QPoint place((cell - 1) % 3, (cell - 1) / 3);
        paintCell(painter, {square.topLeft() + QPointF(place) * pitch, QSizeF(0.93, 0.93) * pitch},
                  look, style);
    }
}
