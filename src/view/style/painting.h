#pragma once

#include "view/style/colors.h"

#include <QFont>

class QPainter;
class QWidget;

// A length in pixels, given in multiples of the size of the widget's letters.
int ems(const QWidget *widget, qreal count);
// The height of a small button, with the space that it keeps around itself.
int controlHeight(const QWidget *control);
// The outline of the focus waits until the keyboard is used, and goes at a click.
bool showsFocus(const QWidget *widget);
void setShowsFocus(QWidget *window, bool isShown);

QFont withSize(QFont font, int pixels);
QFont boldFont(QFont font);
QSize sizeOfText(const QString &text, const QFont &font, int width,
                 Qt::TextFlag wrapping = Qt::TextWordWrap);
// That font, or a smaller one if the text would not fit the room.
QFont shrunkToFit(QFont font, const QString &text, QSize area,
                  Qt::TextFlag wrapping = Qt::TextWordWrap);
// One line, with letters of that many pixels, or smaller ones if it would not fit the room.
// It scales the painter's font, since loading another size takes about 1 ms.
void drawFittedText(QPainter &painter, const QString &text, const QRectF &area, qreal pixels,
                    Qt::Alignment alignment = Qt::AlignHCenter);
// The same for a name, which first gets smaller letters, and then loses its middle.
void drawElidedName(QPainter &painter, const QString &name, const QRectF &area, qreal pixels,
                    Qt::Alignment alignment);

QPen roundPen(const QColor &color, qreal width);
QRectF centredSquare(const QPointF &centre, qreal length);
QRectF inset(const QRectF &rect, qreal margin);
void paintDisc(QPainter &painter, const QRectF &square, const QColor &color);

// Marks are strokes, not letters from a font, so they are sharp at any size.
// A progress below 1 draws the first part only, as a hand would.
void paintMark(QPainter &painter, Mark mark, const QRectF &square, const QColor &color,
               qreal progress = 1);

// The ground of whatever stands around the board.
void paintCard(QPainter &painter, const QRectF &rect, const QWidget &style);

// The ground of a button. Returns the colour for text on it.
enum class ButtonStyle { Plain, Chosen, Filled };
QColor paintButtonBackground(QPainter &painter, const QWidget &button, ButtonStyle style,
                             bool isPressed);

// A tick for a good move; a question mark, as in chess, for a bad one; a bar for a prevented one.
enum class Badge { Tick, Query, Stop };
void paintBadge(QPainter &painter, const QRectF &disc, Badge badge, const QColor &background,
                const QColor &color);
// One step on a way: a small dot, or a tick once it is done.
void paintDot(QPainter &painter, const QRectF &disc, bool isDone, const Colors &colors);
