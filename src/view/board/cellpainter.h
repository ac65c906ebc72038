#pragma once

#include "view/board/cellstate.h"
#include "view/style/colors.h"

class QPainter;
class QWidget;

inline constexpr qreal tileRadius = 0.15; // corner radius, as a fraction of the width

QColor backgroundOf(const CellState &state, const BoardColors &colors);
// Paints one cell's content, using the widget's palette and font.
void paintCell(QPainter &painter, const QRectF &tile, const CellState &state,
               const QWidget &widget);
