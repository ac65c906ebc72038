#include "view/modes/course/medal.h"

#include "core/coach/lessons.h"
#include "view/style/colors.h"
#include "view/style/letters.h"
#include "view/style/strokes.h"

#include <QPainter>

namespace {

// Everything here is drawn on a square of 100 by 100, around the medal's centre.

QPointF around(qreal radius, qreal degrees)
{
    return QLineF::fromPolar(radius, degrees).p2();
}

void paintRibbons(QPainter &painter, const Colors &colors)
{
    painter.setPen(Qt::NoPen);
    for (const int side : {-1, 1}) {
        painter.setBrush(side < 0 ? colors.x : colors.o);
        painter.drawPolygon(QPolygonF({{side * 1.0, 12},
                                       {side * 15.0, 8},
                                       {side * 24.0, 37},
                                       {side * 15.5, 34.5},
                                       {side * 10.0, 42}}));
    }
}

void paintRosette(QPainter &painter, const QColor &gold, const QColor &rim)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(rim);
    for (int degrees = 0; degrees < 360; degrees += 20)
        painter.drawEllipse(around(21.5, degrees), 4.6, 4.6);
    painter.setBrush(gold);
    painter.drawEllipse(QPointF(), 21.5, 21.5);
    painter.setPen(roundPen(rim, 0.8));
    painter.drawEllipse(QPointF(), 18.5, 18.5);
}

void paintConfetti(QPainter &painter, const Colors &colors)
{
    for (int index = 0; index < 11; ++index) {
        const Mark mark = index % 2 == 0 ? Mark::X : Mark::O;
        const QPointF centre = around(mark == Mark::X ? 34 : 39.5, index * 24 - 30);
        paintMark(painter, mark, centredSquare(centre, 4.4), colors.of(mark));
    }
}

} // namespace

void Medal::paintEvent(QPaintEvent *)
{
    const Colors colors(palette());
    const qreal unit = std::min(width(), height()) / 100.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(width() / 2.0, height() / 2.0 - 7 * unit);

    painter.save();
    painter.scale(unit, unit);
    paintRibbons(painter, colors);
    paintRosette(painter, QColor(0xffd34d), QColor(0xe0a000));
    paintConfetti(painter, colors);
    painter.restore();

    QFont letters = withSize(font(), qRound(19 * unit));
    letters.setBold(true);
    painter.setFont(letters);
    painter.setPen(QColor(0x5c3d00));
    painter.drawText(centredSquare({}, 40 * unit), Qt::AlignCenter,
                     QString::number(tasksOf(Lesson::FinalTest).size()));
    const QRectF banner(-48 * unit, 43 * unit, 96 * unit, 14 * unit);
    painter.setFont(shrunkToFit(withSize(letters, qRound(10 * unit)), accessibleName(),
                                banner.size().toSize()));
    painter.setPen(colors.text);
    painter.drawText(banner, Qt::AlignCenter, accessibleName());
}
