#include "view/style/pill.h"

#include "view/style/colors.h"
#include "view/style/letters.h"
#include "view/style/strokes.h"

#include <QPainter>
#include <QWidget>

QColor paintPill(QPainter &painter, const QWidget &control, bool isPrimary, bool isPressed)
{
    const Colors colors(control.palette());
    QColor ground = isPrimary ? colors.x : colors.tile;
    if (!control.isEnabled())
        ground = mix(colors.tile, colors.window, 0.55);
    else if (isPressed || control.underMouse())
        ground = mix(ground, isPrimary ? colors.text : colors.x, isPressed ? 0.3 : 0.16);

    // The space between controls is inside them, so that it grows with the font.
    const qreal space = ems(&control, 0.2);
    const QRectF rect = QRectF(control.rect()).adjusted(space, space, -space, -space);
    const qreal radius =
        std::min({rect.height(), rect.width(), qreal(controlHeight(&control))}) / 2;
    QPen pen = colors.outline(std::max(space / 2, 1.0));
    if (control.hasFocus())
        pen = roundPen(colors.text, space * (colors.isHighContrast ? 1.6 : 0.8));
    else if (!control.isEnabled() && colors.isHighContrast)
        pen.setStyle(Qt::DotLine);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(ground);
    painter.drawRoundedRect(rect, radius, radius);

    if (!control.isEnabled())
        return mix(ground, colors.text, colors.isHighContrast ? 0.6 : 0.35);
    return isPrimary ? colors.inkOn(ground) : readableOn(ground, colors.text);
}
