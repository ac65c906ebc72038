#include "view/widgets/meterview.h"

#include "view/style/painting.h"

#include <QPainter>

constexpr int maxDots = 7;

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
    QRectF area(0, 0, qreal(width()) / m_meters.size(), height());
    for (const Meter &meter : std::as_const(m_meters)) {
        if (meter.total <= maxDots)
            paintDots(painter, area, meter);
        else
            paintBar(painter, area.adjusted(margin, 0, -margin, 0), meter);
        area.translate(area.width(), 0);
    }
}

void MeterView::paintDots(QPainter &painter, const QRectF &area, const Meter &meter) const
{
    const qreal pitch = std::min(
        {area.height() * 1.15, ems(this, 2.3) * 1.0, area.width() / std::max(meter.total, 1)});
    QPointF centre(area.center().x() - pitch * (meter.total - 1) / 2, area.center().y());
    for (int dot = 0; dot < meter.total; ++dot) {
        paintDot(painter, centredSquare(centre, pitch * 0.78), dot < meter.done, Colors(palette()));
        centre.rx() += pitch;
    }
}

// Its mark, the bar, and a dot for its end.
void MeterView::paintBar(QPainter &painter, QRectF area, const Meter &meter) const
{
    const Colors colors(palette());
    const qreal size = std::min<qreal>(area.height() * 0.9, ems(this, 1.3));
    const qreal middle = area.center().y();
    if (meter.mark) {
        paintMark(painter, *meter.mark, centredSquare({area.left() + size / 2, middle}, size * 0.7),
                  colors.of(*meter.mark));
        area.setLeft(area.left() + size * 1.1);
    }
    paintDot(painter, centredSquare({area.right() - size / 2, middle}, size),
             meter.done == meter.total, colors);

    const QLineF track(area.left() + size * 0.3, middle, area.right() - size * 1.45, middle);
    painter.setPen(
        roundPen(colors.mutedOn(colors.card, 0.2), size * (colors.isHighContrast ? 0.1 : 0.5)));
    painter.drawLine(track);
    if (meter.done > 0) {
        painter.setPen(roundPen(colors.good, size * 0.5));
        painter.drawLine(track.p1(), track.pointAt(qreal(meter.done) / meter.total));
    }
}
