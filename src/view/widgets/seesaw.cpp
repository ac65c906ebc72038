#include "view/widgets/seesaw.h"

#include "view/style/colors.h"
#include "view/style/strokes.h"

#include <QPainter>

// It is drawn 20 high, around the middle of its plank.
void Seesaw::paintEvent(QPaintEvent *)
{
    const Colors colors(palette());
    const QColor wood = visibleOn(colors.window, mix(colors.window, colors.text, 0.6));
    const qreal unit = height() / 20.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(width() / 2.0, 12.6 * unit);
    painter.scale(unit, unit);

    painter.setPen(roundPen(wood, 1.4));
    painter.setBrush(wood);
    painter.drawLine(QPointF(-21, 0), QPointF(21, 0));
    painter.drawPolygon(QPolygonF({{0, 1.2}, {3.4, 6}, {-3.4, 6}}));
    painter.drawLine(QPointF(-2.4, -7.6), QPointF(2.4, -7.6));
    painter.drawLine(QPointF(-2.4, -4.6), QPointF(2.4, -4.6));
    paintMark(painter, Mark::X, centredSquare({-14, -5.8}, 9), colors.x);
    paintMark(painter, Mark::O, centredSquare({14, -6.2}, 9), colors.o);
}
