#include "view/style/icons.h"

#include "view/style/painting.h"

#include <QPainter>
#include <QPainterPath>

namespace {

// On a square of 16 by 16.
QPainterPath pathOf(Icon icon)
{
    QPainterPath path;
    const auto lines = [&path](const QPolygonF &points) { path.addPolygon(points); };
    switch (icon) {
    case Icon::Again:
        path.arcMoveTo(2, 2, 12, 12, -15);
        path.arcTo(2, 2, 12, 12, -15, -315);
        lines({{13.8, 1.2}, {13.4, 5.4}, {9.3, 5.2}});
        break;
    case Icon::Back:
        lines({{7, 3}, {2, 8}, {7, 13}});
        lines({{2, 8}, {14, 8}});
        break;
    case Icon::Bin:
        lines({{2, 4}, {14, 4}});
        lines({{6, 4}, {6, 1.5}, {10, 1.5}, {10, 4}});
        lines({{3.5, 4}, {4.3, 14.5}, {11.7, 14.5}, {12.5, 4}});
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
    case Icon::Clock:
        lines({{8, 3}, {8, 8.5}, {12, 10.5}}); // its hands alone
        break;
    case Icon::Code:
        lines({{5.5, 3.5}, {1.5, 8}, {5.5, 12.5}});
        lines({{10.5, 3.5}, {14.5, 8}, {10.5, 12.5}});
        break;
    case Icon::Copy:
        path.addRoundedRect(5.5, 5.5, 9, 9, 2, 2);
        lines({{1.8, 10.5}, {1.8, 1.8}, {10.5, 1.8}});
        break;
    case Icon::Flag:
        lines({{3, 15}, {3, 2}, {13.5, 2}, {11, 5.7}, {13.5, 9.4}, {3, 9.4}});
        break;
    case Icon::Lens:
        path.addEllipse(1.5, 1.5, 10, 10);
        lines({{10.3, 10.3}, {14.5, 14.5}});
        break;
    case Icon::More:
        for (const qreal x : {2.0, 8.0, 14.0})
            path.addEllipse(QPointF(x, 8), 0.7, 0.7);
        break;
    case Icon::Next:
        lines({{9, 3}, {14, 8}, {9, 13}});
        lines({{2, 8}, {14, 8}});
        break;
    case Icon::Pencil:
        lines({{2, 14}, {2.8, 10.2}, {11, 2}, {14, 5}, {5.8, 13.2}, {2, 14}});
        break;
    case Icon::People:
        for (const qreal x : {4.0, 12.0}) {
            path.addEllipse({x, 5}, 2.3, 2.3);
            path.moveTo(x - 3.3, 13.5);
            path.cubicTo(x - 3, 9, x + 3, 9, x + 3.3, 13.5);
        }
        break;
    case Icon::Person:
        path.addEllipse(5, 1.5, 6, 6);
        path.moveTo(2, 14.5);
        path.cubicTo(2.5, 9, 13.5, 9, 14, 14.5);
        break;
    case Icon::Play:
        lines({{4, 2}, {14, 8}, {4, 14}, {4, 2}});
        break;
    case Icon::Plus:
        lines({{8, 2}, {8, 14}});
        lines({{2, 8}, {14, 8}});
        break;
    case Icon::Question:
        path.arcMoveTo(4.2, 1.5, 7.6, 7, 175);
        path.arcTo(4.2, 1.5, 7.6, 7, 175, -245);
        path.quadTo(8, 8.8, 8, 10.6);
        path.addEllipse(QPointF(8, 14.2), 0.3, 0.3);
        break;
    case Icon::Save:
        lines({{8, 1.5}, {8, 10}});
        lines({{4.5, 6.8}, {8, 10.3}, {11.5, 6.8}});
        lines({{2, 11}, {2, 14.5}, {14, 14.5}, {14, 11}});
        break;
    case Icon::Swap:
        lines({{2, 5}, {14, 5}, {10.7, 1.7}});
        lines({{14, 11}, {2, 11}, {5.3, 14.3}});
        break;
    case Icon::Tick:
        lines({{2, 8.5}, {6, 12.5}, {14, 3.5}});
        break;
    case Icon::Undo:
        lines({{5.5, 2}, {2, 5.5}, {5.5, 9}});
        lines({{2, 5.5}, {9.5, 5.5}});
        path.arcTo(5.25, 5.5, 8.5, 8.5, 90, -180);
        path.lineTo(6, 14);
        break;
    }
    return path;
}

} // namespace

void paintIcon(QPainter &painter, Icon icon, const QRectF &square, const QColor &color)
{
    painter.save();
    painter.translate(square.topLeft());
    painter.scale(square.width() / 16, square.height() / 16);
    painter.strokePath(pathOf(icon), roundPen(color, 1.7));
    painter.restore();
}
