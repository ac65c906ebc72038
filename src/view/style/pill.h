#pragma once

#include <QColor>

class QPainter;
class QWidget;

// Paints the rounded ground that the controls around the board share, in the manner of its
// tiles. Returns the colour for text on it.
QColor paintPill(QPainter &painter, const QWidget &control, bool isPrimary, bool isPressed);
