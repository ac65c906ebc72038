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

void paintPlate(QPainter &painter, const BoardShape &shape, const BoardColors &colors)
{
    const qreal radius = shape.tileLength() * 0.23;
    painter.setPen(colors.isHighContrast && !isSmall(shape) ? QPen(colors.outline) : Qt::NoPen);
    painter.setBrush(colors.plate);
    painter.drawRoundedRect(shrunk(shape.plate(), 0.5), radius, radius);
}

void paintTile(QPainter &painter, const BoardShape &shape, Cell cell, const CellLook &look,
               const BoardColors &colors)
{
    const qreal length = shape.tileLength();
    const qreal radius = length * tileRadius;
    QColor ground = groundOf(look, colors);
    if (isSmall(shape) && !look.isInWinningLine && !colors.isHighContrast)
        ground = mix(ground, colors.outline, 0.22); // in place of an outline
    QPen edge(colors.outline, std::max(std::round(length * 0.009), 1.0));
    if (look.isInWinningLine || (isSmall(shape) && !colors.isHighContrast))
        edge.setColor(ground);
    else if (look.isGood || look.isBad)
        edge = QPen(look.isGood ? colors.good : colors.bad, length * 0.024);

    if (!isSmall(shape)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors.shadow);
        painter.drawRoundedRect(shape.tile(cell).translated(0, length * 0.03), radius, radius);
    }
    painter.setPen(edge);
    painter.setBrush(ground);
    painter.drawRoundedRect(shrunk(shape.tile(cell), edge.widthF() / 2), radius, radius);
}

// A band from tile to tile, which appears as the later of the two fills.
void paintJoin(QPainter &painter, const BoardShape &shape, const BoardLook &look, const Line &line,
               const BoardColors &colors)
{
    for (int index = 1; index < 3; ++index) {
        const Cell from = line.at(index - 1);
        const Cell to = line.at(index);
        // It is narrower on a diagonal, where it must pass between two corners.
        const bool isDiagonal = line.at(1) == 5 && line.front() % 2 == 1;
        const qreal width = shape.tileLength() * (isDiagonal ? 0.22 : 0.36) * look.at(to).filled;
        if (width <= 0)
            continue;
        painter.setPen(QPen(groundOf(look.at(to), colors), width, Qt::SolidLine, Qt::FlatCap));
        const QLineF centres(shape.tile(from).center(), shape.tile(to).center());
        painter.drawLine(centres.pointAt(0.25), centres.pointAt(0.75));
    }
}

// The coach rings a line, as in a puzzle of hidden words.
QPainterPath loopAround(const Line &line, const BoardShape &shape)
{
    QPainterPath centres(shape.tile(line.front()).center());
    centres.lineTo(shape.tile(line.back()).center());
    return QPainterPathStroker(roundPen({}, shape.tileLength() * 0.72))
        .createStroke(centres)
        .simplified();
}

void paintLoop(QPainter &painter, const BoardShape &shape, const Stroke &stroke,
               const BoardColors &colors)
{
    const qreal width = std::max(shape.tileLength() * 0.026, 2.0);
    // Its dark edge lets it show on a filled tile too.
    for (QPen pen :
         {roundPen(colors.plate, width * 1.6), roundPen(colors.of(stroke.mark), width)}) {
        if (stroke.kind == Stroke::Dots) // a pattern is measured in widths of its pen
            pen.setDashPattern({0.001, 2.4 * width / pen.widthF()});
        painter.strokePath(loopAround(stroke.line, shape), pen);
    }
}

} // namespace

BoardShape::BoardShape(const QRectF &room)
{
    const qreal most = std::floor(std::min(room.width(), room.height()));
    m_margin = std::max(std::round(most * 0.029), 2.0);
    m_gap = std::max(std::round(most * 0.022), 1.0);
    m_tileLength = std::floor((most - 2 * m_margin - 2 * m_gap) / 3);
    m_plate = centredSquare(room.center(), 3 * m_tileLength + 2 * m_gap + 2 * m_margin);
    m_plate.moveTopLeft(m_plate.topLeft().toPoint());
}

QRectF BoardShape::tile(Cell cell) const
{
    const QPointF first = m_plate.topLeft() + QPointF(m_margin, m_margin);
    const QPointF corner = first + QPointF(placeOf(cell)) * (m_tileLength + m_gap);
    return {corner, QSizeF(m_tileLength, m_tileLength)};
}

std::vector<Stroke> strokesOf(const Board &board, const Sketch &sketch)
{
    std::vector<Stroke> strokes;
    for (const Line &line : board.winningLines()) {
        if (!sketch.hidesWin)
            strokes.push_back({line, *board.at(line.front()), Stroke::Join});
    }
    for (const auto &[line, mark] : sketch.lines)
        strokes.push_back({line, mark, Stroke::Solid});
    for (const auto &[line, mark] : sketch.dottedLines)
        strokes.push_back({line, mark, Stroke::Dots});
    return strokes;
}

BoardLook plainLookOf(const Board &board)
{
    BoardLook look;
    for (const Cell cell : allCells)
        look.at(cell) = plainLookOf(cell, board);
    look.strokes = strokesOf(board, {});
    return look;
}

void paintTiles(QPainter &painter, const BoardShape &shape, const BoardLook &look,
                const QPalette &palette)
{
    const BoardColors colors(palette);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPlate(painter, shape, colors);
    for (const Cell cell : allCells)
        paintTile(painter, shape, cell, look.at(cell), colors);

    for (const Stroke &stroke : look.strokes) {
        if (stroke.kind == Stroke::Join)
            paintJoin(painter, shape, look, stroke.line, colors);
        else if (stroke.kind == Stroke::Solid)
            painter.fillPath(loopAround(stroke.line, shape), colors.washOf(stroke.mark));
    }
    for (const Stroke &stroke : look.strokes) {
        if (stroke.kind != Stroke::Join)
            paintLoop(painter, shape, stroke, colors);
    }
}

void paintBoard(QPainter &painter, const QRectF &room, const BoardLook &look, const QWidget &style)
{
    const BoardShape shape(room);
    paintTiles(painter, shape, look, style.palette());
    for (const Cell cell : allCells)
        paintCell(painter, shape.tile(cell), look.at(cell), style);
}
