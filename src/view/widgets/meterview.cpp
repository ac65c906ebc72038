#include "view/widgets/meterview.h"

#include "view/style/painting.h"

#include <QPainter>

constexpr int maxDots = 7;

void MeterView::setMeter(Meter meter)
{
    if (meter == m_meter)
        return;
    m_meter = meter;
    update();
}

void MeterView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_meter.total <= maxDots)
        paintDots(painter);
    else
        paintBar(painter);
}

void MeterView::paintDots(QPainter &painter) const
{
    const qreal pitch = std::min(
        {height() * 1.15, ems(this, 2.8) * 1.0, qreal(width()) / std::max(m_meter.total, 1)});
    QPointF centre((width() - pitch * (m_meter.total - 1)) / 2, height() / 2.0);
    for (int dot = 0; dot < m_meter.total; ++dot) {
        const QRectF disc = centredSquare(centre, pitch * 0.74);
        if (dot < m_meter.done) {
            paintDot(painter, disc, true, Colors(palette()));
        } else {
            painter.setPen(QPen(Colors(palette()).muted, pitch / 18));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(inset(disc, pitch / 36));
        }
        centre.rx() += pitch;
    }
}

void MeterView::paintBar(QPainter &painter) const
{
    const Colors colors(palette());
    const qreal thickness = std::min<qreal>(height() * 0.6, ems(this, 0.8));
    const QLineF track(thickness, height() / 2.0, width() - thickness, height() / 2.0);
    painter.setPen(
        roundPen(colors.mutedOn(colors.card, 0.2), colors.isHighContrast ? 1 : thickness));
    painter.drawLine(track);
    if (m_meter.done > 0) {
        painter.setPen(roundPen(colors.good, thickness));
        painter.drawLine(track.p1(), track.pointAt(qreal(m_meter.done) / m_meter.total));
    }
}
