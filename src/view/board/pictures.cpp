#include "view/board/pictures.h"

#include "view/board/cellpainter.h"
#include "view/board/lineoverlay.h"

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
        const QPointF corner = square.topLeft() + QPointF(placeOf(cell)) * pitch;
        paintCell(painter, {corner, QSizeF(0.93, 0.93) * pitch}, plainLookOf(cell, board), style);
    }
}

QImage pictureOfBoard(const std::vector<CellLook> &looks, const Board &board, const Sketch &sketch,
                      const QWidget &style)
{
    constexpr int side = 184;
    constexpr int gap = 12;
    const Colors colors(style.palette());
    QImage image(QSize(1, 1) * (3 * side + 4 * gap), QImage::Format_RGB32);
    image.fill(colors.window);
    QPainter painter(&image);
    painter.translate(gap, gap);
    for (const Cell cell : allCells)
        paintCell(painter, QRect(placeOf(cell) * (side + gap), QSize(side, side)),
                  looks.at(cell - 1), style);
    for (const LineOverlay::Stroke &stroke :
         LineOverlay::strokesOf(board, sketch, side, side + gap))
        LineOverlay::paint(painter, stroke, side, colors);
    return image;
}
