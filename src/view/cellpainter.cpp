#include "view/cellpainter.h"

#include "view/strokes.h"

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
    if (m_look.mark) {
        const QColor color = mix(m_colors.of(*m_look.mark), m_tile, m_look.isDimmed ? 0.7 : 0);
        paintMark(m_painter, *m_look.mark, markSquare(), visibleOn(m_tile, color), markProgress);
    } else if (isHovered()) {
        const Mark mark = *m_look.markOnHover;
        paintMark(m_painter, mark, markSquare(), mix(m_tile, m_colors.of(mark), 0.3));
    } else {
        paintNumber();
    }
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
    if (m_look.isInWinningLine || m_look.isLastMove)
        return mix(m_colors.tile, m_colors.of(*m_look.mark), m_look.isInWinningLine ? 0.18 : 0.1);
    return mix(m_colors.tile, m_colors.text, m_button.isDown() ? 0.08 : 0);
}

QColor CellPainter::faintText() const
{
    return readableOn(m_tile, mix(m_tile, m_colors.text, 0.4));
}

QRectF CellPainter::markSquare() const
{
    return centredSquare(m_rect.center(), m_side * 0.5);
}

void CellPainter::paintTile()
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(m_tile);
    m_painter.drawRoundedRect(m_rect, m_side * cornerRadius, m_side * cornerRadius);
}

void CellPainter::paintNumber()
{
    if (!m_look.showsNumber) {
        m_painter.setPen(roundPen(mix(m_tile, m_colors.text, 0.3), m_side * 0.05));
        m_painter.drawPoint(m_rect.center());
        return;
    }
    QFont font = m_button.font();
    font.setPixelSize(std::max(qRound(m_side * 0.17), 14));
    m_painter.setFont(font);
    m_painter.setPen(faintText());
    m_painter.drawText(m_rect, Qt::AlignCenter, QString::number(m_look.number));
}

void CellPainter::paintLastMoveDot()
{
    m_painter.setPen(roundPen(visibleOn(m_tile, m_colors.of(*m_look.mark)), m_side * 0.05));
    m_painter.drawPoint(QPointF(m_side * 0.5, m_side * 0.89));
}

void CellPainter::paintFocusRing()
{
    const qreal width = std::max(m_side * 0.016, 2.0);
    const qreal radius = m_side * cornerRadius - width / 2;
    m_painter.setPen(roundPen(faintText(), width));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRoundedRect(centredSquare(m_rect.center(), m_side - width), radius, radius);
}
