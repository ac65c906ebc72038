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
    // On a high card with a score, the mark stands beside that, and leaves the name a whole line.
    const bool isHigh = card.height() >= ems(this, 3);
    const qreal level = card.top() + card.height() * (isHigh && m_look.wins ? 0.68 : 0.5);
    const QRectF sign = centredSquare({card.right() - unit * 0.42, level}, unit * 0.36);
    paintMark(painter, mark, facingInwards(sign), isLit() ? board.plate : colors.of(mark));

    QRectF room = card;
    room.setLeft(m_look.portrait.isGuest() ? unit * 0.3 : picture.right() + unit * 0.13);
    room.setRight(sign.left() - unit * 0.14);
    painter.setPen(isLit() ? board.plate : colors.text);
    painter.setFont(inBold(font()));
    if (!m_look.wins)
        paintNameAlone(painter, room, isHigh);
    else if (isHigh)
        paintNameAboveWins(painter, room, sign.right());
    else
        paintNameBesideWins(painter, room);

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

// A name that is too long for one line takes a second, if there is room for that.
void PlayerBadge::paintNameAlone(QPainter &painter, const QRectF &room, bool isHigh) const
{
    const qreal em = ems(this, 1);
    const bool isTooLong = painter.fontMetrics().horizontalAdvance(m_look.name) > room.width();
    if (isHigh && isTooLong && m_look.name.contains(u' ')) {
        paintText(painter, m_look.name.section(u' ', 0, 0), room.translated(0, -em * 0.6), em);
        paintText(painter, m_look.name.section(u' ', 1), room.translated(0, em * 0.6), em);
    } else {
        paintText(painter, m_look.name, room, em * 1.15);
    }
}

void PlayerBadge::paintNameAboveWins(QPainter &painter, const QRectF &room, qreal endOfName) const
{
    const qreal em = ems(this, 1);
    const QRectF name(room.left(), room.top() + room.height() * 0.09, endOfName - room.left(),
                      em * 1.4);
    paintText(painter, m_look.name, name, em);
    paintWins(painter, room.adjusted(0, room.height() * 0.44, 0, -room.height() * 0.08));
}

void PlayerBadge::paintNameBesideWins(QPainter &painter, const QRectF &room) const
{
    const qreal em = ems(this, 1);
    const qsizetype digits = QString::number(*m_look.wins).size();
    const qreal width = em * std::min<qreal>(0.5 + 0.8 * digits, 2.3);
    paintText(painter, m_look.name, room.adjusted(0, 0, -width - em * 0.25, 0), em);
    paintWins(painter, room.adjusted(room.width() - width, 0, 0, 0));
}

void PlayerBadge::paintText(QPainter &painter, const QString &text, const QRectF &room,
                            qreal pixels) const
{
    paintShortened(painter, text, facingInwards(room), pixels, outerSide());
}

void PlayerBadge::paintWins(QPainter &painter, const QRectF &room) const
{
    const qreal pixels = std::min<qreal>(ems(this, 1.7), room.height() * 0.85);
    paintLine(painter, QString::number(*m_look.wins), facingInwards(room), pixels, outerSide());
}
