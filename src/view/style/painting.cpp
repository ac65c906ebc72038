#include "view/style/painting.h"

#include <QFontMetrics>
#include <QPainter>
#include <QPainterPath>
#include <QVariant>
#include <QWidget>

#include <cmath>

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

// In some Qt versions, an arrow key resets WA_KeyboardFocusChange.
constexpr const char *usesKeyboard = "usesKeyboard";

bool isKeyboardInUse(const QWidget *widget)
{
    return widget->window()->property(usesKeyboard).toBool();
}

bool showsFocus(const QWidget *widget)
{
    return widget->hasFocus() && isKeyboardInUse(widget);
}

void setKeyboardInUse(QWidget *window, bool isShown)
{
    if (isKeyboardInUse(window) == isShown)
        return;
    window->setProperty(usesKeyboard, isShown);
    window->update();
}

QFont boldFont(QFont font)
{
    font.setBold(true);
    return font;
}

QFont withSize(QFont font, int pixels)
{
    font.setPixelSize(pixels);
    return font;
}

QSize sizeOfText(const QString &text, const QFont &font, int width, Qt::TextFlag wrapping)
{
    return QFontMetrics(font).boundingRect(0, 0, width, 0, wrapping, text).size();
}

QFont shrunkToFit(QFont font, const QString &text, QSize area, Qt::TextFlag wrapping)
{
    for (int size = pixelsOf(font); size >= 8; size -= 1 + size / 16) {
        font.setPixelSize(size);
        const QSize needed = sizeOfText(text, font, area.width(), wrapping);
        if (needed.boundedTo(area) == needed)
            break;
    }
    return font;
}

void drawFittedText(QPainter &painter, const QString &text, const QRectF &area, qreal pixels,
                    Qt::Alignment alignment)
{
    const qreal fullWidth = QFontMetricsF(painter.font()).horizontalAdvance(text);
    if (fullWidth <= 0 || area.width() <= 0)
        return;
    const qreal scale = std::min(pixels / pixelsOf(painter.font()), area.width() / fullWidth);
    painter.save();
    painter.scale(scale, scale);
    painter.drawText(QRectF(area.topLeft() / scale, area.size() / scale),
                     alignment | Qt::AlignVCenter | Qt::AlignAbsolute | Qt::TextDontClip, text);
    painter.restore();
}

void drawElidedName(QPainter &painter, const QString &name, const QRectF &area, qreal pixels,
                    Qt::Alignment alignment)
{
    constexpr qreal smallest = 0.74;
    painter.setFont(withSize(painter.font(), qRound(pixels)));
    const int maxWidth = qRound(area.width() / smallest);
    drawFittedText(painter, painter.fontMetrics().elidedText(name, Qt::ElideMiddle, maxWidth), area,
                   pixels, alignment);
}

QPen roundPen(const QColor &color, qreal width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QRectF centredSquare(const QPointF &centre, qreal length)
{
    return {centre.x() - length / 2, centre.y() - length / 2, length, length};
}

QRectF inset(const QRectF &rect, qreal margin)
{
    return rect.adjusted(margin, margin, -margin, -margin);
}

void paintDisc(QPainter &painter, const QRectF &square, const QColor &color)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(square);
}

void paintMark(QPainter &painter, Mark mark, const QRectF &square, const QColor &color,
               qreal progress)
{
    painter.setPen(roundPen(color, square.width() * 0.2));
    if (mark == Mark::O) {
        painter.drawArc(square, 90 * 16, qRound(360 * 16 * progress)); // sixteenths of a degree
        return;
    }
    // A cross that filled the square would look bigger than the ring.
    const QRectF box = centredSquare(square.center(), square.width() * 0.88);
    const QLineF first(box.topLeft(), box.bottomRight());
    const QLineF second(box.topRight(), box.bottomLeft());
    painter.drawLine(first.p1(), first.pointAt(std::min(2 * progress, 1.0)));
    if (progress > 0.5)
        painter.drawLine(second.p1(), second.pointAt(2 * progress - 1));
}

void paintDottedMark(QPainter &painter, Mark mark, const QRectF &square, const QColor &color)
{
    const qreal length = square.width();
    QList<QPointF> dots;
    if (mark == Mark::O) {
        for (int angle = 0; angle < 360; angle += 30)
            dots << QLineF::fromPolar(length / 2, angle).p2();
    } else {
        for (const qreal step : {-0.44, -0.22, 0.0, 0.22, 0.44})
            dots << QPointF(step, step) * length << QPointF(step, -step) * length;
    }
    for (const QPointF &dot : std::as_const(dots))
        paintDisc(painter, centredSquare(square.center() + dot, length * 0.2), color);
}

void paintCard(QPainter &painter, const QRectF &rect, const QWidget &widget)
{
    const Colors colors(widget.palette());
    const qreal radius = std::min<qreal>(ems(&widget, 1.2), rect.height() * 0.35);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colors.outline(1));
    painter.setBrush(colors.card);
    painter.drawRoundedRect(inset(rect, 0.5), radius, radius);
}

QColor paintButtonBackground(QPainter &painter, const QWidget &button, ButtonStyle style,
                             bool isPressed)
{
    const Colors colors(button.palette());
    const qreal space = ems(&button, 0.2); // a margin that grows with the font
    const qreal thin = std::max(std::round(space * 0.4), 1.0);
    QColor background = colors.card;
    QPen edge(colors.mutedOn(colors.window, 0.24), thin);
    if (!button.isEnabled()) {
        background = mix(colors.card, colors.window, 0.6);
        edge = QPen(colors.mutedOn(colors.window, 0.09), thin);
        edge.setStyle(colors.isHighContrast ? Qt::DotLine : Qt::SolidLine);
    } else if (style == ButtonStyle::Filled) {
        background = colors.x;
        edge.setColor(background);
    } else if (style == ButtonStyle::Chosen) {
        background = colors.tinted(colors.x);
        edge = QPen(colors.x, thin * 2);
    }
    if (button.isEnabled() && (isPressed || button.underMouse()))
        background = mix(background, style == ButtonStyle::Filled ? colors.text : colors.x,
                         isPressed ? 0.3 : 0.14);

    const QRectF rect = inset(button.rect(), space + thin / 2);
    const qreal radius = std::min({rect.height() / 2, rect.width() / 2, ems(&button, 1.6) * 1.0});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(background);
    painter.drawRoundedRect(rect, radius, radius);
    if (showsFocus(&button)) {
        painter.setPen(QPen(colors.text, space * 0.8));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(inset(button.rect(), space * 0.4), radius + space * 0.6,
                                radius + space * 0.6);
    }

    if (!button.isEnabled())
        return mix(background, colors.text, colors.isHighContrast ? 0.6 : 0.42);
    return style == ButtonStyle::Filled ? colors.textColorOn(background)
                                        : readableOn(background, colors.text);
}

void paintDot(QPainter &painter, const QRectF &disc, bool isDone, const Colors &colors)
{
    if (isDone) {
        paintBadge(painter, disc, Badge::Tick, colors.good, colors.textColorOn(colors.good));
        return;
    }
    // A ring would look like an O.
    paintDisc(painter, inset(disc, disc.width() * 0.26),
              visibleOn(colors.card, colors.mutedOn(colors.card, 0.3)));
}

void paintBadge(QPainter &painter, const QRectF &disc, Badge badge, const QColor &background,
                const QColor &color)
{
    // The signs are drawn on a disc of 16 by 16.
    QPainterPath sign;
    if (badge == Badge::Tick) {
        sign.addPolygon(QPolygonF({{-3.8, 0.2}, {-1, 3}, {3.8, -2.8}}));
    } else if (badge == Badge::QuestionMark) {
        sign.moveTo(-2.4, -2.4);
        sign.cubicTo(-2, -5.6, 3, -5.2, 2.4, -2);
        sign.cubicTo(2, -0.5, 0, -0.6, 0, 1.2);
        sign.addEllipse(QPointF(0, 4.3), 0.2, 0.2);
    } else {
        sign.addPolygon(QList{QPointF(-4, 0), QPointF(4, 0)});
    }
    paintDisc(painter, disc, background);
    painter.save();
    painter.translate(disc.center());
    painter.scale(disc.width() / 16, disc.width() / 16);
    painter.strokePath(sign, roundPen(color, 1.9));
    painter.restore();
}
