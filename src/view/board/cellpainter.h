#pragma once

#include "view/board/cellstate.h"
#include "view/style/colors.h"

class QPainter;
class QWidget;

inline constexpr qreal tileRadius = 0.15; // of its corners, as a share of its width

QColor backgroundOf(const CellState &state, const BoardColors &colors);
// What is on one tile. It takes its colours and its font from that widget.
void paintCell(QPainter &painter, const QRectF &tile, const CellState &state, const QWidget &style);
