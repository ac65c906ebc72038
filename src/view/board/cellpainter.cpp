#include "view/board/cellpainter.h"

#include "view/style/strokes.h"

constexpr qreal cornerRadius = 0.13;

CellPainter::CellPainter(CellButton &button)
    : m_button(button)
    , m_look(button.look())
    , m_colors(button.palette())
    , m_rect(button.rect())
    , m_side(m_rect.width())
    , m_tile(tileColor())
    , m_painter(&button)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void CellPainter::paint(qreal markProgress)
{
    paintTile();
    paintMiddle(markProgress);
    if (m_look.isCoached) // a little off the corner, which a diagonal would cross
        paintText(QString::number(m_look.number), {m_side * 0.26, m_side * 0.11}, 0.13,
                  faintText());
    if (m_look.isGood || m_look.isBad)
        paintBadge();
    if (m_look.outlook)
        paintOutlook();
    if (m_look.isLastMove)
        paintLastMoveDot();
    if (m_button.hasFocus())
        paintFocusRing();
}

bool CellPainter::isHovered() const
{
    return m_look.markOnHover && m_button.underMouse();
}

QColor CellPainter::tileColor() const
{
    if (m_look.isDimmed)
        return mix(m_colors.tile, m_colors.window, 0.55);
    if (m_look.isGood && !m_look.mark)
        return mix(m_colors.tile, m_colors.good, 0.1);
    if (m_look.isInWinningLine || m_look.isLastMove)
        return mix(m_colors.tile, m_colors.of(*m_look.mark), m_look.isInWinningLine ? 0.18 : 0.1);
    return mix(m_colors.tile, m_colors.text, m_button.isDown() ? 0.08 : 0);
}

QColor CellPainter::faintText() const
{
    return readableOn(m_tile, mix(m_tile, m_colors.text, m_colors.isHighContrast ? 1 : 0.4));
}

QRectF CellPainter::markSquare() const
{
    return centredSquare(m_rect.center(), m_side * 0.5);
}

void CellPainter::paintTile()
{
    const qreal edge = m_colors.isHighContrast ? std::max(std::round(m_side * 0.008), 1.0) : 0;
    m_painter.setPen(m_colors.outline(edge));
    m_painter.setBrush(m_tile);
    m_painter.drawRoundedRect(centredSquare(m_rect.center(), m_side - edge), m_side * cornerRadius,
                              m_side * cornerRadius);
}

void CellPainter::paintMiddle(qreal markProgress)
{
    if (const std::optional<Mark> ghost = m_look.ghost) {
        // Small, so that nobody takes it for a move.
        const QColor color = visibleOn(m_tile, mix(m_tile, m_colors.of(*ghost), 0.8));
        paintMark(m_painter, *ghost, centredSquare(m_rect.center(), m_side * 0.3), color);
    } else if (const std::optional<Mark> mark = m_look.mark) {
        const QColor color = mix(m_colors.of(*mark), m_tile, m_look.isDimmed ? 0.7 : 0);
        paintMark(m_painter, *mark, markSquare(), visibleOn(m_tile, color), markProgress);
    } else if (isHovered()) {
        const Mark next = *m_look.markOnHover;
        paintMark(m_painter, next, markSquare(), mix(m_tile, m_colors.of(next), 0.3));
    } else if (!m_look.isCoached) {
        paintNumber();
    }
}

void CellPainter::paintNumber()
{
    if (m_look.showsNumber) {
        paintText(QString::number(m_look.number), m_rect.center(), 0.17, faintText());
    } else {
        m_painter.setPen(
            roundPen(mix(m_tile, m_colors.text, m_colors.isHighContrast ? 1 : 0.3), m_side * 0.05));
        m_painter.drawPoint(m_rect.center());
    }
}

void CellPainter::paintText(const QString &text, const QPointF &centre, qreal size,
                            const QColor &color)
{
    QFont font = m_button.font();
    font.setPixelSize(std::max(qRound(m_side * size), 11));
    m_painter.setFont(font);
    m_painter.setPen(color);
    m_painter.drawText(centredSquare(centre, m_side), Qt::AlignCenter, text);
}

// A tick for the move to make; a question mark, as in chess, for a bad one.
void CellPainter::paintBadge()
{
    const QPointF centre(m_side * 0.85, m_side * 0.15);
    const QColor ground = m_look.isGood ? m_colors.good : m_colors.bad;
    const QColor ink = readableOn(ground, m_colors.tile);
    m_painter.setPen(roundPen(ground, m_side * 0.21));
    m_painter.drawPoint(centre);
    if (m_look.isBad) {
        paintText(QStringLiteral("?"), centre, 0.17, ink);
        return;
    }
    if (const std::optional<Mark> mark = m_look.goodFor)
        paintMark(m_painter, *mark, centredSquare(centre - QPointF(m_side * 0.2, 0), m_side * 0.12),
                  m_colors.of(*mark));
    const qreal unit = m_side * 0.012;
    m_painter.setPen(roundPen(ink, 2 * unit));
    m_painter.drawPolyline(
        QPolygonF({centre + QPointF(-4, 0) * unit, centre + QPointF(-1, 3) * unit,
                   centre + QPointF(4, -3) * unit}));
}

void CellPainter::paintOutlook()
{
    std::pair label(tr("= Draw"), faintText());
    if (m_look.outlook == Outlook::Win)
        label = {tr("▲ Win"), m_colors.good};
    else if (m_look.outlook == Outlook::Loss)
        label = {tr("▼ Loss"), m_colors.bad};
    const QColor color = m_colors.isHighContrast ? m_colors.text : label.second;
    paintText(label.first, {m_side * 0.5, m_side * 0.87}, 0.11, readableOn(m_tile, color));
}

void CellPainter::paintLastMoveDot()
{
    m_painter.setPen(roundPen(visibleOn(m_tile, m_colors.of(*m_look.mark)), m_side * 0.05));
    m_painter.drawPoint(QPointF(m_side * 0.5, m_side * 0.89));
}

void CellPainter::paintFocusRing()
{
    const qreal width = std::max(m_side * 0.016, 2.0) * (m_colors.isHighContrast ? 2.2 : 1);
    const qreal radius = m_side * cornerRadius - width / 2;
    m_painter.setPen(roundPen(faintText(), width));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRoundedRect(centredSquare(m_rect.center(), m_side - width), radius, radius);
}
