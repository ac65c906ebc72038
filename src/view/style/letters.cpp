#include "view/style/letters.h"

#include <QFontMetrics>
#include <QPainter>
#include <QWidget>

namespace {

int pixelsOf(const QFont &font)
{
    return font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize();
}

} // namespace

int ems(const QWidget *widget, qreal count)
{
    return qRound(pixelsOf(widget->font()) * count);
}

int controlHeight(const QWidget *control)
{
    return ems(control, 2.7);
}

QFont withSize(QFont font, int pixels)
{
    font.setPixelSize(pixels);
    return font;
}

QSize sizeOfText(const QString &text, const QFont &font, int width)
{
    return QFontMetrics(font).boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).size();
}

QFont shrunkToFit(QFont font, const QString &text, QSize room)
{
    for (int size = pixelsOf(font); size >= 8; size -= 1 + size / 16) {
        font.setPixelSize(size);
        const QSize needed = sizeOfText(text, font, room.width());
        if (needed.boundedTo(room) == needed)
            break;
    }
    return font;
}

void paintScaled(QPainter &painter, const QString &text, const QRectF &room, qreal scale)
{
    painter.save();
    painter.scale(scale, scale);
    painter.drawText(QRectF(room.topLeft() / scale, room.size() / scale),
                     Qt::AlignCenter | Qt::TextDontClip, text);
    painter.restore();
}
