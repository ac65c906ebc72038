#include "view/widgets/playercard.h"

#include "view/style/painting.h"
#include "view/text/gametext.h"

#include <QPainter>

#include <cmath>

QRectF PlayerCard::cardIn(const QRectF &area)
{
    return area.adjusted(0, std::round(area.height() * 0.1), 0, -std::round(area.height() * 0.14));
}

void PlayerCard::setState(const State &state)
{
    const QString mark = GameText::mark(state.avatar.mark);
    const QString description =
        state.canBeNamed ? tr("Plays %1. Press to say who that is.").arg(mark) : mark;
    if (state == m_state && description == accessibleDescription())
        return;
    m_state = state;
    updateAccessibleName(state.name);
    if (description != accessibleDescription())
        setAccessibleDescription(description);
    setToolTip(state.canBeNamed ? tr("Click to say who is playing") : QString());
    setCursor(state.canBeNamed ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (!state.canBeNamed)
        clearFocus();
    setEnabled(state.canBeNamed);
    update();
}

// Everything is laid out as for the card on the left. The other is its mirror image.
QRectF PlayerCard::mirroredIfOnRight(const QRectF &rect) const
{
    return m_state.isOnRight ? rect.translated(width() - rect.left() - rect.right(), 0) : rect;
}

void PlayerCard::paintEvent(QPaintEvent *)
{
    const Colors colors(palette());
    const BoardColors board(palette());
    const QRectF card = cardIn(rect());
    const qreal unit = std::min(card.height(), card.width() / 3.3);
    QPainter painter(this);
    paintBackground(painter, card);

    const QRectF picture = centredSquare({unit * 0.52, card.center().y()}, unit * 0.78);
    paintAvatar(painter, mirroredIfOnRight(picture), m_state.avatar, *this);
    QRectF name = card.adjusted(picture.right() + unit * 0.15, 0, -unit * 0.2, 0);
    if (!m_state.avatar.isGuest()) { // a guest's picture is the mark already
        const QRectF disc =
            centredSquare({card.right() - unit * 0.42, card.center().y()}, unit * 0.5);
        paintMarkDisc(painter, mirroredIfOnRight(disc), m_state.avatar.mark, palette());
        name.setRight(disc.left() - unit * 0.08);
    }
    painter.setPen(isHighlighted() ? board.background : colors.text);
    painter.setFont(boldFont(font()));
    paintName(painter, name);

    if (m_state.status == Winner) {
        const QRectF crown(picture.center().x() - unit * 0.29, 0, unit * 0.58, unit * 0.38);
        paintCrown(painter, mirroredIfOnRight(crown));
    }
}

// The card of the player to move points at the board, if that is below it.
void PlayerCard::paintBackground(QPainter &painter, const QRectF &card) const
{
    const Colors colors(palette());
    const BoardColors board(palette());
    const qreal edge = std::max(ems(this, 1) / 8.0, 1.0);
    const qreal radius = card.height() / 2;
    QPainterPath shape;
    shape.addRoundedRect(inset(card, edge / 2), radius, radius);
    if (m_state.status == ToMove && m_state.isAboveBoard) {
        const QPointF tip(card.center().x(), height() - edge);
        const qreal reach = tip.y() - card.bottom() + 2 * edge;
        QPainterPath point;
        point.addPolygon(QPolygonF(
            {tip + QPointF(-reach * 1.2, -reach), tip, tip + QPointF(reach * 1.2, -reach)}));
        shape = shape.united(point);
    }

    painter.setRenderHint(QPainter::Antialiasing);
    if (isHighlighted()) {
        painter.setPen(roundPen(colors.of(m_state.avatar.mark), edge));
        painter.setBrush(board.of(m_state.avatar.mark));
    } else {
        painter.setPen(colors.outline(1));
        painter.setBrush(isEnabled() && underMouse() ? colors.tinted(colors.x) : colors.card);
    }
    painter.drawPath(shape);
    if (showsFocus(this)) {
        painter.setPen(QPen(isHighlighted() ? board.background : colors.text, edge * 1.6));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(inset(card, edge * 2), radius - edge, radius - edge);
    }
}

// A name that is too long for one line takes a second, if there is room for that.
void PlayerCard::paintName(QPainter &painter, const QRectF &area) const
{
    const bool isTall = area.height() >= ems(this, 3);
    const qreal em = ems(this, 1);
    const bool isTooLong = painter.fontMetrics().horizontalAdvance(m_state.name) > area.width();
    if (isTall && isTooLong && m_state.name.contains(u' ')) {
        paintText(painter, m_state.name.section(u' ', 0, 0), area.translated(0, -em * 0.6), em);
        paintText(painter, m_state.name.section(u' ', 1), area.translated(0, em * 0.6), em);
    } else {
        paintText(painter, m_state.name, area, em * 1.15);
    }
}

void PlayerCard::paintText(QPainter &painter, const QString &text, const QRectF &area,
                           qreal pixels) const
{
    drawElidedName(painter, text, mirroredIfOnRight(area), pixels, outerSide());
}
