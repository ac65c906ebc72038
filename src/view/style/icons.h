#pragma once

class QColor;
class QPainter;
class QRectF;

// For someone who cannot read the buttons yet.
enum class Icon { Undo, Again, Bulb, Cap, Lens, Board };

void paintIcon(QPainter &painter, Icon icon, const QRectF &square, const QColor &color);
