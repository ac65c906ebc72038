#include "view/style/icons.h"

#include "view/style/strokes.h"

#include <QPainter>
#include <QPainterPath>

namespace {

// On a square of 16 by 16.
QPainterPath pathOf(Icon icon)
{
    QPainterPath path;
    const auto lines = [&path](const QPolygonF &points) { path.addPolygon(points); };
    switch (icon) {
    case Icon::Undo:
        lines({{5.5, 2}, {2, 5.5}, {5.5, 9}});
        lines({{2, 5.5}, {9.5, 5.5}});
        path.arcTo(5.25, 5.5, 8.5, 8.5, 90, -180);
        path.lineTo(6, 14);
        break;
    case Icon::Again:
        path.arcMoveTo(2, 2, 12, 12, -15);
        path.arcTo(2, 2, 12, 12, -15, -315);
        lines({{13.8, 1.2}, {13.4, 5.4}, {9.3, 5.2}});
        break;
    case Icon::Bulb:
        path.moveTo(6, 12);
        path.arcTo(3.3, 1, 9.4, 9.4, 238, -296);
        path.lineTo(10, 12);
        path.closeSubpath();
        lines({{6.6, 15}, {9.4, 15}});
        break;
    case Icon::Cap:
        lines({{15, 11}, {15, 6}, {8, 2.5}, {1, 6}, {8, 9.5}, {15, 6}});
        path.moveTo(4, 8);
        path.lineTo(4, 12);
        path.quadTo(8, 15.5, 12, 12);
        path.lineTo(12, 8);
        break;
    case Icon::Lens:
        path.addEllipse(1.5, 1.5, 10, 10);
        lines({{10.3, 10.3}, {14.5, 14.5}});
        break;
    case Icon::Board:
        for (const qreal at : {5.6, 10.4}) {
            lines({{at, 1.5}, {at, 14.5}});
            lines({{1.5, at}, {14.5, at}});
        }
    }
    return path;
}

} // namespace

void paintIcon(QPainter &painter, Icon icon, const QRectF &square, const QColor &color)
{
    painter.save();
    painter.translate(square.topLeft());
    painter.scale(square.width() / 16, square.height() / 16);
    painter.strokePath(pathOf(icon), roundPen(color, 1.6));
    painter.restore();
}
