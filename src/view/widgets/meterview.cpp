#include "view/widgets/meterview.h"

#include "view/style/painting.h"

#include <QPainter>

constexpr int mostDots = 7;

void MeterView::setMeters(const QList<Meter> &meters)
{
    if (meters == m_meters)
        return;
    m_meters = meters;
    update();
}

void MeterView::paintEvent(QPaintEvent *)
{
    if (m_meters.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal margin = ems(this, 0.4);
    QRectF room(0, 0, qreal(width()) / m_meters.size(), height());
    for (const Meter &meter : std::as_const(m_meters)) {
        if (meter.total <= mostDots)
            paintDots(painter, room, meter);
        else
            paintBar(painter, room.adjusted(margin, 0, -margin, 0), meter);
        room.translate(room.width(), 0);
    }
}

void MeterView::paintDots(QPainter &painter, const QRectF &room, const Meter &meter) const
{
    const qreal pitch = std::min(
        {room.height() * 1.15, ems(this, 2.3) * 1.0, room.width() / std::max(meter.total, 1)});
    QPointF centre(room.center().x() - pitch * (meter.total - 1) / 2, room.center().y());
    for (int dot = 0; dot < meter.total; ++dot) {
        paintDot(painter, centredSquare(centre, pitch * 0.78), dot < meter.done, Colors(palette()));
        centre.rx() += pitch;
    }
}

// Its mark, the bar, and a dot for its end.
void MeterView::paintBar(QPainter &painter, QRectF room, const Meter &meter) const
{
    const Colors colors(palette());
    const qreal size = std::min<qreal>(room.height() * 0.9, ems(this, 1.3));
    const qreal middle = room.center().y();
    if (meter.mark) {
        paintMark(painter, *meter.mark, centredSquare({room.left() + size / 2, middle}, size * 0.7),
                  colors.of(*meter.mark));
        room.setLeft(room.left() + size * 1.1);
    }
    paintDot(painter, centredSquare({room.right() - size / 2, middle}, size),
             meter.done == meter.total, colors);

    const QLineF track(room.left() + size * 0.3, middle, room.right() - size * 1.45, middle);
    painter.setPen(
        roundPen(colors.faintOn(colors.card, 0.2), size * (colors.isHighContrast ? 0.1 : 0.5)));
    painter.drawLine(track);
    if (meter.done > 0) {
        painter.setPen(roundPen(colors.good, size * 0.5));
        painter.drawLine(track.p1(), track.pointAt(qreal(meter.done) / meter.total));
    }
}
