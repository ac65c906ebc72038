#pragma once

#include "core/board.h"

#include <QPen>

class QPainter;

QPen roundPen(const QColor &color, qreal width);
QRectF centredSquare(const QPointF &centre, qreal side);

// Marks are strokes, not letters from a font, so they are sharp at any size.
// A progress below 1 draws the first part only, as a hand would.
void paintMark(QPainter &painter, Mark mark, const QRectF &square, const QColor &color,
               qreal progress = 1);
