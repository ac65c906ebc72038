#include "view/board/cellpainter.h"

#include "view/style/painting.h"

#include <QPainter>
#include <QWidget>

#include <cmath>
#include <numbers>

namespace {

// Paints one cell, from the back to the front. Every size is a fraction of the cell's width.
class CellPainter
{
    Q_DECLARE_TR_FUNCTIONS(CellPainter)

public:
    CellPainter(QPainter &painter, const QRectF &tile, const CellLook &look, const QWidget &style)
        : m_painter(painter)
        , m_look(look)
        , m_colors(style.palette())
        , m_tile(tile)
        , m_length(tile.width())
    {
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setFont(style.font());
    }

    void paint()
    {
        if (m_look.isHovered && m_look.markOnHover)
            paintGlow();
        paintMiddle();
        if (m_look.showsNumber)
            paintNumber();
        paintCoachBadge();
        if (m_look.outlook)
            paintOutlook();
        if (m_look.isLastMove)
            paintDisc(m_painter, squareAt(0.5, 0.9, 0.05), m_colors.of(*m_look.mark));
        if (m_look.hasFocus)
            paintFocusRing();
    }

private:
    QRectF squareAt(qreal x, qreal y, qreal length) const
    {
        return centredSquare(m_tile.topLeft() + QPointF(x, y) * m_length, length * m_length);
    }

    // On a tile that has filled with the winner's colour, everything is dark.
    QColor inkFor(const QColor &color) const
    {
        return m_look.isInWinningLine && m_look.filled > 0.25 ? m_colors.plate : color;
    }

    void paintGlow()
    {
        QColor glow = m_colors.number;
        glow.setAlphaF(m_look.isPressed ? 0.16F : 0.09F);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(glow);
        m_painter.drawRoundedRect(m_tile, m_length * tileRadius, m_length * tileRadius);
    }

    void paintMiddle()
    {
        if (m_look.ghost) {
            paintGhost(*m_look.ghost);
        } else if (m_look.mark && !m_look.isErased) {
            paintPlayedMark(*m_look.mark);
        } else if (m_look.isHovered && m_look.markOnHover) {
            const Mark next = *m_look.markOnHover;
            paintMark(m_painter, next, squareAt(0.5, 0.5, 0.5),
                      mix(m_colors.tile, m_colors.of(next), 0.4));
        }
    }

    // A winning mark swells and settles as its tile fills.
    void paintPlayedMark(Mark mark)
    {
        const qreal swell = std::sin(m_look.filled * std::numbers::pi) * 0.16;
        const QColor color = m_look.isDimmed ? m_colors.pale : inkFor(m_colors.of(mark));
        paintMark(m_painter, mark, squareAt(0.5, 0.5, 0.5 + swell), color, m_look.drawn);
    }

    // Small, so that nobody takes it for a move; and pale, if it will never be one.
    void paintGhost(const Ghost &ghost)
    {
        if (ghost.isPrevented)
            paintMark(m_painter, ghost.mark, squareAt(0.5, 0.5, 0.22), m_colors.pale);
        else
            paintMark(m_painter, ghost.mark, squareAt(0.5, 0.5, 0.3), m_colors.of(ghost.mark));
    }

    void paintNumber()
    {
        const QRectF room = squareAt(0.145, 0.145, 0.18);
        if (m_look.isInLoop) // whose edge would cross it
            paintDisc(m_painter, room, groundOf(m_look, m_colors));
        m_painter.setPen(inkFor(m_colors.number));
        paintLine(m_painter, QString::number(m_look.number), room,
                  std::max(m_length * 0.115, 10.0));
    }

    void paintCoachBadge()
    {
        const QRectF disc = squareAt(0.825, 0.175, 0.22);
        if (m_look.isGood) {
            paintSign(disc, Badge::Tick, m_colors.good);
        } else if (m_look.isBad) {
            paintSign(disc, Badge::Query, m_colors.bad);
        } else if (m_look.ghost && m_look.ghost->isPrevented) {
            paintSign(disc, Badge::Stop, m_colors.pale);
        } else if (m_look.ghost && m_look.ghost->step > 0) {
            paintDisc(m_painter, disc, m_colors.of(m_look.ghost->mark));
            m_painter.setPen(m_colors.plate);
            m_painter.setFont(inBold(m_painter.font()));
            paintLine(m_painter, QString::number(m_look.ghost->step), disc, m_length * 0.15);
        }
    }

    // Its dark rim sets it off from a stroke or a filled tile.
    void paintSign(const QRectF &disc, Badge badge, const QColor &color)
    {
        paintDisc(m_painter, shrunk(disc, -m_length * 0.016), m_colors.plate);
        paintBadge(m_painter, disc, badge, color, m_colors.plate);
    }

    void paintOutlook()
    {
        std::pair label(tr("= Draw"), m_colors.number);
        if (m_look.outlook == Outlook::Win)
            label = {tr("▲ Win"), m_colors.good};
        else if (m_look.outlook == Outlook::Loss)
            label = {tr("▼ Loss"), m_colors.bad};
        m_painter.setPen(label.second);
        paintLine(m_painter, label.first, squareAt(0.5, 0.86, 0.88),
                  std::max(m_length * 0.12, 10.0));
    }

    void paintFocusRing()
    {
        const qreal width = std::max(m_length * 0.024, 2.0);
        const bool hasEdge =
            m_look.isInWinningLine || m_look.isGood || m_look.isBad || m_colors.isHighContrast;
        const qreal inset = hasEdge ? width * 1.6 : 0;
        const qreal radius = m_length * tileRadius - inset;
        const QColor color = m_colors.isHighContrast ? m_colors.outline : QColor(Qt::white);
        m_painter.setPen(roundPen(inkFor(color), width));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(shrunk(m_tile, inset + width / 2), radius, radius);
    }

    QPainter &m_painter;
    const CellLook &m_look;
    BoardColors m_colors;
    QRectF m_tile;
    qreal m_length;
};

} // namespace

QColor groundOf(const CellLook &look, const BoardColors &colors)
{
    if (!look.isInWinningLine)
        return colors.tile;
    return mix(colors.tile, colors.of(*look.mark), std::min(look.filled * 2.5, 1.0));
}

void paintCell(QPainter &painter, const QRectF &tile, const CellLook &look, const QWidget &style)
{
    CellPainter(painter, tile, look, style).paint();
}
