#pragma once

#include "view/style/colors.h"

#include <QFont>

class QPainter;
class QWidget;

// A length in pixels: count times the widget's font size.
int ems(const QWidget *widget, qreal count);
// The height of a small button, including its margin.
int controlHeight(const QWidget *control);
// The focus outline appears once the keyboard is used, and disappears after a click.
bool isKeyboardInUse(const QWidget *widget);
bool showsFocus(const QWidget *widget);
void setKeyboardInUse(QWidget *window, bool isShown);

QFont withSize(QFont font, int pixels);
QFont boldFont(QFont font);
QSize sizeOfText(const QString &text, const QFont &font, int width,
                 Qt::TextFlag wrapping = Qt::TextWordWrap);
// That font, or a smaller one if the text would not fit the area.
QFont shrunkToFit(QFont font, const QString &text, QSize area,
                  Qt::TextFlag wrapping = Qt::TextWordWrap);
// Draws one line at that pixel size, or smaller if it would not fit the area. It scales the
// painter's font, since loading another size takes about 1 ms.
void drawFittedText(QPainter &painter, const QString &text, const QRectF &area, qreal pixels,
                    Qt::Alignment alignment = Qt::AlignHCenter);
// The same for a name, which first shrinks and is then elided in the middle.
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
void paintDottedMark(QPainter &painter, Mark mark, const QRectF &square, const QColor &color);

// The rounded background of the panels around the board.
void paintCard(QPainter &painter, const QRectF &rect, const QWidget &widget);

// paintButtonBackground returns the text colour to use on it.
enum class ButtonStyle { Plain, Chosen, Filled };
QColor paintButtonBackground(QPainter &painter, const QWidget &button, ButtonStyle style,
                             bool isPressed);

// A tick for a good move; a question mark, as in chess, for a bad one; a bar for a prevented one.
enum class Badge { Tick, QuestionMark, Stop };
void paintBadge(QPainter &painter, const QRectF &disc, Badge badge, const QColor &background,
                const QColor &color);
// One step of progress: a small dot, or a tick once it is done.
void paintDot(QPainter &painter, const QRectF &disc, bool isDone, const Colors &colors);
