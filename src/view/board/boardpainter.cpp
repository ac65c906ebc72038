#include "view/board/boardpainter.h"

#include "view/board/cellpainter.h"
#include "view/style/painting.h"

#include <QPainter>
#include <QPainterPath>
#include <QWidget>

#include <cmath>

namespace {

// A small board has no room for outlines and shadows.
bool isSmall(const BoardShape &shape)
{
    return shape.tileLength() < 30;
}

void paintBoardBackground(QPainter &painter, const BoardShape &shape, const BoardColors &colors)
{
    const qreal radius = shape.tileLength() * 0.23;
    painter.setPen(colors.isHighContrast && !isSmall(shape) ? QPen(colors.outline) : Qt::NoPen);
    painter.setBrush(colors.background);
    painter.drawRoundedRect(inset(shape.background(), 0.5), radius, radius);
}

void paintTile(QPainter &painter, const BoardShape &shape, Cell cell, const CellState &state,
               const BoardColors &colors)
{
    const qreal length = shape.tileLength();
    const qreal radius = length * tileRadius;
    QColor background = backgroundOf(state, colors);
    if (isSmall(shape) && !state.isInWinningLine && !colors.isHighContrast)
        background = mix(background, colors.outline, 0.22); // in place of an outline
    QPen edge(colors.outline, std::max(std::round(length * 0.009), 1.0));
    if (state.isInWinningLine || (isSmall(shape) && !colors.isHighContrast))
        edge.setColor(background);
    else if (state.isGood || state.isBad)
        edge = QPen(state.isGood ? colors.good : colors.bad, length * 0.024);

    if (!isSmall(shape)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors.shadow);
        painter.drawRoundedRect(shape.tile(cell).translated(0, length * 0.03), radius, radius);
    }
    painter.setPen(edge);
    painter.setBrush(background);
    painter.drawRoundedRect(inset(shape.tile(cell), edge.widthF() / 2), radius, radius);
}

// A band between winning tiles. It widens as the second tile fills.
void paintJoin(QPainter &painter, const BoardShape &shape, const BoardState &state,
               const Line &line, const BoardColors &colors)
{
    for (int index = 1; index < 3; ++index) {
        const Cell from = line.at(index - 1);
        const Cell to = line.at(index);
        // It is narrower on a diagonal, where it must pass between two corners.
        const bool isDiagonal = line.at(1) == 5 && line.front() % 2 == 1;
        const qreal width =
            shape.tileLength() * (isDiagonal ? 0.22 : 0.36) * state.at(to).fillProgress;
        if (width <= 0)
            continue;
        painter.setPen(QPen(backgroundOf(state.at(to), colors), width, Qt::SolidLine, Qt::FlatCap));
        const QLineF centres(shape.tile(from).center(), shape.tile(to).center());
        painter.drawLine(centres.pointAt(0.25), centres.pointAt(0.75));
    }
}

// The band is wider than a mark, so that its outline in high contrast crosses none.
void paintBand(QPainter &painter, const BoardShape &shape, const Line &line,
               const BoardColors &colors)
{
    QPainterPath centres(shape.tile(line.front()).center());
    centres.lineTo(shape.tile(line.back()).center());
    const QPainterPathStroker stroker(roundPen({}, shape.tileLength() * 0.8));
    const QPainterPath band = stroker.createStroke(centres).simplified();
    if (colors.isHighContrast)
        painter.strokePath(band, roundPen(colors.outline, 2));
    else
        painter.fillPath(band, colors.band);
}

} // namespace

BoardShape::BoardShape(const QRectF &area)
{
    const qreal maxLength = std::floor(std::min(area.width(), area.height()));
    m_margin = std::max(std::round(maxLength * 0.029), 2.0);
    m_gap = std::max(std::round(maxLength * 0.022), 1.0);
    m_tileLength = std::floor((maxLength - 2 * m_margin - 2 * m_gap) / 3);
    m_background = centredSquare(area.center(), 3 * m_tileLength + 2 * m_gap + 2 * m_margin);
    m_background.moveTopLeft(m_background.topLeft().toPoint());
}

QRectF BoardShape::tile(Cell cell) const
{
    const QPointF first = m_background.topLeft() + QPointF(m_margin, m_margin);
    const QPointF corner = first + QPointF(gridPosition(cell)) * (m_tileLength + m_gap);
    return {corner, QSizeF(m_tileLength, m_tileLength)};
}

std::vector<LineHighlight> highlightsOf(const Board &board, const BoardOverlay &overlay)
{
    std::vector<LineHighlight> highlights;
    for (const Line &line : board.winningLines()) {
        if (!overlay.hidesWin)
            highlights.push_back({line, LineHighlight::Win});
    }
    for (const Line &line : overlay.lines)
        highlights.push_back({line, LineHighlight::Band});
    return highlights;
}

BoardState basicStateOf(const Board &board)
{
    BoardState state;
    for (const Cell cell : allCells)
        state.at(cell) = basicStateOf(cell, board);
    state.highlights = highlightsOf(board, {});
    return state;
}

void paintTiles(QPainter &painter, const BoardShape &shape, const BoardState &state,
                const QPalette &palette)
{
    const BoardColors colors(palette);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBoardBackground(painter, shape, colors);
    for (const Cell cell : allCells)
        paintTile(painter, shape, cell, state.at(cell), colors);

    for (const LineHighlight &highlight : state.highlights) {
        if (highlight.kind == LineHighlight::Win)
            paintJoin(painter, shape, state, highlight.line, colors);
        else
            paintBand(painter, shape, highlight.line, colors);
    }
}

void paintBoard(QPainter &painter, const QRectF &area, const BoardState &state,
                const QWidget &widget)
{
    const BoardShape shape(area);
    paintTiles(painter, shape, state, widget.palette());
    for (const Cell cell : allCells)
        paintCell(painter, shape.tile(cell), state.at(cell), widget);
}
