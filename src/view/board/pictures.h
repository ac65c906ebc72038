#pragma once

#include "view/board/celllook.h"

class QImage;
class QPainter;
class QRectF;
class QWidget;

// Boards and cells away from the real ones, in the colours and font of that widget.

void paintCell(QPainter &painter, const QRectF &square, const CellLook &look, const QWidget &style);
void paintSmallBoard(QPainter &painter, const QRectF &square, const Board &board,
                     const QWidget &style);
QImage pictureOfBoard(const std::vector<CellLook> &looks, const Board &board, const Sketch &sketch,
                      const QWidget &style);
