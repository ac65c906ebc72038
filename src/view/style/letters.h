#pragma once

#include <QFont>

class QPainter;
class QRectF;
class QWidget;

// A length in pixels, given in multiples of the size of the widget's letters.
int ems(const QWidget *widget, qreal count);
// The height of a button or a box, with the space that it keeps around itself.
int controlHeight(const QWidget *control);

QFont withSize(QFont font, int pixels);
QSize sizeOfText(const QString &text, const QFont &font, int width);
// That font, or a smaller one if the text would not fit the room.
QFont shrunkToFit(QFont font, const QString &text, QSize room);
// Centred in the room. Scaling saves loading another size of the font, which takes about 1 ms.
void paintScaled(QPainter &painter, const QString &text, const QRectF &room, qreal scale);
