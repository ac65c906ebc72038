#include "view/style/pill.h"

#include "view/style/colors.h"
#include "view/style/strokes.h"

#include <QPainter>
#include <QWidget>

QColor paintPill(QPainter &painter, const QWidget &control, bool isPrimary, bool isPressed)
{
    const Colors colors(control.palette());
    QColor ground = isPrimary ? colors.x : colors.tile;
    QColor ink = isPrimary ? colors.window.lighter(110) : colors.text;
    if (!control.isEnabled())
        ground = mix(colors.tile, colors.window, 0.55);
    else if (isPressed || control.underMouse())
        ground = mix(ground, isPrimary ? colors.text : colors.x, isPressed ? 0.3 : 0.16);
    ink = control.isEnabled() ? readableOn(ground, ink) : mix(ground, colors.text, 0.35);

    const QRectF rect = QRectF(control.rect()).adjusted(1, 1, -1, -1);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(control.hasFocus() ? roundPen(colors.text, 2) : Qt::NoPen);
    painter.setBrush(ground);
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
    return ink;
}
