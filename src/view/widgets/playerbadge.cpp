#include "view/widgets/playerbadge.h"

#include "view/style/painting.h"
#include "view/text/gamewords.h"

#include <QPainter>

#include <cmath>

QRectF PlayerBadge::cardIn(const QRectF &room)
{
    return room.adjusted(0, std::round(room.height() * 0.1), 0, -std::round(room.height() * 0.14));
}

void PlayerBadge::setLook(const Look &look)
{
    const QString mark = GameWords::mark(look.portrait.mark);
    const QString description =
        look.canBeNamed ? tr("Plays %1. Press to say who that is.").arg(mark) : mark;
    if (look == m_look && description == accessibleDescription())
        return;
    m_look = look;
    setSpokenName(look.name);
    if (description != accessibleDescription())
        setAccessibleDescription(description);
    setToolTip(look.canBeNamed ? tr("Click to say who is playing") : QString());
    setCursor(look.canBeNamed ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (!look.canBeNamed)
        clearFocus();
    setEnabled(look.canBeNamed);
    update();
}

// Everything is laid out as for the card on the left. The other is its mirror image.
QRectF PlayerBadge::facingInwards(const QRectF &rect) const
{
    return m_look.isOnRight ? rect.translated(width() - rect.left() - rect.right(), 0) : rect;
}

void PlayerBadge::paintEvent(QPaintEvent *)
{
    const Colors colors(palette());
    const BoardColors board(palette());
    const Mark mark = m_look.portrait.mark;
    const QRectF card = cardIn(rect());
    const qreal unit = std::min(card.height(), card.width() / 3.1);
    QPainter painter(this);
    paintGround(painter, card);

    const QRectF picture = centredSquare({unit * 0.52, card.center().y()}, unit * 0.78);
    if (!m_look.portrait.isGuest())
        paintPortrait(painter, facingInwards(picture), m_look.portrait, *this);
    const QRectF sign = centredSquare({card.right() - unit * 0.42, card.center().y()}, unit * 0.38);
    paintMark(painter, mark, facingInwards(sign), isLit() ? board.plate : colors.of(mark));

    QRectF room = card;
    room.setLeft(m_look.portrait.isGuest() ? unit * 0.3 : picture.right() + unit * 0.13);
    room.setRight(sign.left() - unit * 0.14);
    painter.setPen(isLit() ? board.plate : colors.text);
    paintWords(painter, room);

    if (m_look.standing == Winner) {
        const qreal middle = m_look.portrait.isGuest() ? sign.center().x() : picture.center().x();
        paintCrown(painter, facingInwards({middle - unit * 0.29, 0, unit * 0.58, unit * 0.38}));
    }
}

// The card of the player to move points at the board, if that is below it.
void PlayerBadge::paintGround(QPainter &painter, const QRectF &card) const
{
    const Colors colors(palette());
    const BoardColors board(palette());
    const qreal edge = std::max(ems(this, 1) / 8.0, 1.0);
    const qreal radius = std::min<qreal>(ems(this, 1.2), card.height() * 0.35);
    QPainterPath shape;
    shape.addRoundedRect(shrunk(card, edge / 2), radius, radius);
    if (m_look.standing == ToMove && m_look.isAboveBoard) {
        const QPointF tip(card.center().x(), height() - edge);
        const qreal reach = tip.y() - card.bottom() + 2 * edge;
        QPainterPath point;
        point.addPolygon(QPolygonF(
            {tip + QPointF(-reach * 1.2, -reach), tip, tip + QPointF(reach * 1.2, -reach)}));
        shape = shape.united(point);
    }

    painter.setRenderHint(QPainter::Antialiasing);
    if (isLit()) {
        painter.setPen(roundPen(colors.of(m_look.portrait.mark), edge));
        painter.setBrush(board.of(m_look.portrait.mark));
    } else {
        painter.setPen(colors.outline(1));
        painter.setBrush(isEnabled() && underMouse() ? colors.tinted(colors.x) : colors.card);
    }
    painter.drawPath(shape);
    if (showsFocus(this)) {
        painter.setPen(QPen(isLit() ? board.plate : colors.text, edge * 1.6));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(shrunk(card, edge * 2), radius - edge, radius - edge);
    }
}

// The wins go under the name, or beside it on a low card.
void PlayerBadge::paintWords(QPainter &painter, QRectF room) const
{
    const qreal em = ems(this, 1);
    painter.setFont(inBold(font()));
    if (m_look.wins) {
        const QString wins = QString::number(*m_look.wins);
        QRectF place = room;
        if (room.height() < em * 3) {
            place.setLeft(room.right() - em * std::min<qreal>(0.7 + 0.8 * wins.size(), 2.5));
            room.setRight(place.left());
        } else {
            place.setTop(room.top() + room.height() * 0.44);
            place.setBottom(room.bottom() - room.height() * 0.08);
            room = {room.left(), room.top() + room.height() * 0.1, room.width(), em * 1.4};
        }
        paintLine(painter, wins, facingInwards(place), std::min(em * 1.7, place.height() * 0.85),
                  m_look.isOnRight ? Qt::AlignRight : Qt::AlignLeft);
    }
    paintShortened(painter, m_look.name, facingInwards(room), em * (m_look.wins ? 1 : 1.15),
                   m_look.isOnRight ? Qt::AlignRight : Qt::AlignLeft);
}
