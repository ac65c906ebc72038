#include "view/board/pictures.h"

#include "core/choosing.h"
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
    for (int index = 0; index < 9; ++index)
        paintCell(painter, QRect(QPoint(index % 3, index / 3) * (side + gap), QSize(side, side)),
                  looks.at(index), style);
    for (const LineOverlay::Stroke &stroke :
         LineOverlay::strokesOf(board, sketch, side, side + gap))
        LineOverlay::paint(painter, stroke, side, colors);
    return image;
}
