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
    CellPainter(QPainter &painter, const QRectF &tile, const CellState &state,
                const QWidget &widget)
        : m_painter(painter)
        , m_state(state)
        , m_colors(widget.palette())
        , m_tile(tile)
        , m_tileWidth(tile.width())
    {
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setFont(widget.font());
    }

    void paint()
    {
        if (m_state.isHovered && m_state.markOnHover)
            paintGlow();
        paintCentreMark();
        if (m_state.showsNumber)
            paintNumber();
        if (m_state.outlook)
            paintOutlook();
        if (m_state.isLastMove)
            paintDisc(m_painter, squareAt(0.5, 0.9, 0.05), m_colors.of(*m_state.mark));
        if (m_state.hasFocus)
            paintFocusRing();
        paintCoachBadge();
    }

private:
    QRectF squareAt(qreal x, qreal y, qreal length) const
    {
        return centredSquare(m_tile.topLeft() + QPointF(x, y) * m_tileWidth, length * m_tileWidth);
    }

    // On a tile that has filled with the winner's colour, everything is dark.
    QColor colorFor(const QColor &color) const
    {
        return m_state.isInWinningLine && m_state.fillProgress > 0.25 ? m_colors.background : color;
    }

    void paintGlow()
    {
        QColor glow = m_colors.number;
        glow.setAlphaF(m_state.isPressed ? 0.16F : 0.09F);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(glow);
        m_painter.drawRoundedRect(m_tile, m_tileWidth * tileRadius, m_tileWidth * tileRadius);
    }

    void paintCentreMark()
    {
        if (m_state.preview) {
            paintPreview(*m_state.preview);
        } else if (m_state.mark && !m_state.isErased) {
            paintPlayedMark(*m_state.mark);
        } else if (m_state.isHovered && m_state.markOnHover) {
            const Mark next = *m_state.markOnHover;
            paintMark(m_painter, next, squareAt(0.5, 0.5, 0.5),
                      mix(m_colors.tile, m_colors.of(next), 0.4));
        }
    }

    // A winning mark swells and settles as its tile fills.
    void paintPlayedMark(Mark mark)
    {
        const qreal swell = std::sin(m_state.fillProgress * std::numbers::pi) * 0.16;
        const QColor color = m_state.isDimmed ? m_colors.pale : colorFor(m_colors.of(mark));
        paintMark(m_painter, mark, squareAt(0.5, 0.5, 0.5 + swell), color, m_state.drawProgress);
    }

    // Dotted, so that nobody takes it for a move; and pale, if it has been prevented.
    void paintPreview(const PreviewMark &preview)
    {
        const QColor color = preview.isPrevented ? m_colors.pale : m_colors.of(preview.mark);
        paintDottedMark(m_painter, preview.mark, squareAt(0.5, 0.5, 0.5), color);
    }

    void paintNumber()
    {
        const QRectF area = squareAt(0.145, 0.145, 0.18);
        m_painter.setPen(colorFor(m_colors.number));
        drawFittedText(m_painter, QString::number(m_state.number), area,
                       std::max(m_tileWidth * 0.115, 10.0));
    }

    void paintCoachBadge()
    {
        const QRectF disc = squareAt(0.87, 0.13, 0.2);
        if (m_state.isGood) {
            paintRimmedBadge(disc, Badge::Tick, m_colors.good);
        } else if (m_state.isBad) {
            paintRimmedBadge(disc, Badge::QuestionMark, m_colors.bad);
        } else if (m_state.preview && m_state.preview->isPrevented) {
            paintRimmedBadge(disc, Badge::Stop, m_colors.pale);
        } else if (m_state.preview && m_state.preview->step > 0) {
            paintDisc(m_painter, disc, m_colors.of(m_state.preview->mark));
            m_painter.setPen(m_colors.background);
            m_painter.setFont(boldFont(m_painter.font()));
            drawFittedText(m_painter, QString::number(m_state.preview->step), disc,
                           m_tileWidth * 0.15);
        }
    }

    // The dark rim separates it from a highlight or a filled tile.
    void paintRimmedBadge(const QRectF &disc, Badge badge, const QColor &color)
    {
        paintDisc(m_painter, inset(disc, -m_tileWidth * 0.016), m_colors.background);
        paintBadge(m_painter, disc, badge, color, m_colors.background);
    }

    void paintOutlook()
    {
        std::pair label(tr("= Draw"), m_colors.number);
        if (m_state.outlook == Outlook::Win)
            label = {tr("▲ Win"), m_colors.good};
        else if (m_state.outlook == Outlook::Loss)
            label = {tr("▼ Loss"), m_colors.bad};
        m_painter.setPen(label.second);
        drawFittedText(m_painter, label.first, squareAt(0.5, 0.86, 0.88),
                       std::max(m_tileWidth * 0.12, 10.0));
    }

    void paintFocusRing()
    {
        const qreal width = std::max(m_tileWidth * 0.024, 2.0);
        const bool hasEdge =
            m_state.isInWinningLine || m_state.isGood || m_state.isBad || m_colors.isHighContrast;
        const qreal margin = hasEdge ? width * 1.6 : 0;
        const qreal radius = m_tileWidth * tileRadius - margin;
        const QColor color = m_colors.isHighContrast ? m_colors.outline : QColor(Qt::white);
        m_painter.setPen(roundPen(colorFor(color), width));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(inset(m_tile, margin + width / 2), radius, radius);
    }

    QPainter &m_painter;
    const CellState &m_state;
    BoardColors m_colors;
    QRectF m_tile;
    qreal m_tileWidth;
};

} // namespace

QColor backgroundOf(const CellState &state, const BoardColors &colors)
{
    if (!state.isInWinningLine)
        return colors.tile;
    return mix(colors.tile, colors.of(*state.mark), std::min(state.fillProgress * 2.5, 1.0));
}

void paintCell(QPainter &painter, const QRectF &tile, const CellState &state, const QWidget &widget)
{
    CellPainter(painter, tile, state, widget).paint();
}
