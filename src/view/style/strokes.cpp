#include "view/style/strokes.h"

#include <QPainter>

QPen roundPen(const QColor &color, qreal width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QRectF centredSquare(const QPointF &centre, qreal side)
{
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

void paintMark(QPainter &painter, Mark mark, const QRectF &square, const QColor &color,
               qreal progress)
{
    painter.setPen(roundPen(color, square.width() * 0.2));
    painter.setBrush(Qt::NoBrush);
    if (mark == Mark::O) {
        painter.drawArc(square, 90 * 16, qRound(360 * 16 * progress)); // sixteenths of a degree
        return;
    }
    // A cross that filled the square would look bigger than the ring.
    const QRectF box = centredSquare(square.center(), square.width() * 0.88);
    const QLineF first(box.topLeft(), box.bottomRight());
    const QLineF second(box.topRight(), box.bottomLeft());
    painter.drawLine(first.p1(), first.pointAt(std::min(2 * progress, 1.0)));
    if (progress > 0.5)
        painter.drawLine(second.p1(), second.pointAt(2 * progress - 1));
}
