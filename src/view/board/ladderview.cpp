#include "view/board/ladderview.h"

#include "view/board/lessonpicture.h"
#include "view/style/painting.h"
#include "view/text/language.h"
#include "view/text/lessonwords.h"

#include <QPainter>

namespace {

QString numbered(size_t index)
{
    return QStringLiteral("%1. %2").arg(index + 1).arg(LessonWords::rung(allRungs.at(index)));
}

} // namespace

QString LadderView::inWords()
{
    QStringList lines{LessonWords::howToClimb()};
    for (size_t index = 0; index < allRungs.size(); ++index)
        lines << numbered(index);
    return lines.join(u'\n');
}

void LadderView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (height() >= ems(this, 16))
        paintStanding(painter);
    else
        paintLying(painter);
}

void LadderView::paintStanding(QPainter &painter) const
{
    const qreal em = ems(this, 1);
    QRectF room(0, 0, std::min<qreal>(width(), em * 36), std::min<qreal>(height(), em * 30));
    room.moveCenter(QRectF(rect()).center());
    for (const qreal share : {0.18, 0.82}) {
        const qreal x = room.left() + share * room.width();
        paintRail(painter, {x, room.top() + em / 5, x, room.bottom() - em / 5});
    }
    const qreal gap = em * 0.55;
    const qreal pitch = (room.height() - gap) / allRungs.size();
    QRectF card(room.left() + 2, room.top() + gap, room.width() - 4, pitch - gap);
    for (size_t index = 0; index < allRungs.size(); ++index) {
        const Rung rung = allRungs.at(index);
        const qreal length = std::min(card.height() - em * 0.7, em * 4);
        const QPointF centre(card.left() + em * 0.6 + length / 2, card.center().y());
        paintCard(painter, card, *this);
        paintLessonPicture(painter, centredSquare(centre, length), lessonFor(rung), Mark::O, *this);
        paintWords(painter, card.adjusted(length + em * 1.3, 1, -em / 3, -1), numbered(index),
                   Qt::AlignVCenter | Qt::AlignLeft | Qt::AlignAbsolute);
        card.translate(0, pitch);
    }
}

void LadderView::paintLying(QPainter &painter) const
{
    const qreal em = ems(this, 1);
    QRectF room(0, 0, std::min<qreal>(width(), em * 36), std::min<qreal>(height(), em * 8));
    room.moveCenter(QRectF(rect()).center());
    for (const qreal share : {0.25, 0.75}) {
        const qreal y = room.top() + share * room.height();
        paintRail(painter, {room.left() + em / 5, y, room.right() - em / 5, y});
    }
    const qreal gap = em * 0.55;
    const qreal pitch = (room.width() - gap) / allRungs.size();
    QRectF card(room.left() + gap, room.top() + 1, pitch - gap, room.height() - 2);
    for (const Rung rung : allRungs) {
        QRectF inside = shrunk(card, em / 4);
        const qreal length = std::min(inside.width() - em / 2, inside.height() - em * 1.5);
        const QRectF picture = centredSquare(inside.center() - QPointF(0, em * 0.7), length);
        inside.setTop(picture.bottom());
        paintCard(painter, card, *this);
        paintLessonPicture(painter, picture, lessonFor(rung), Mark::O, *this);
        paintWords(painter, inside, LessonWords::of(lessonFor(rung)).name, Qt::AlignCenter);
        card.translate(pitch, 0);
    }
}

void LadderView::paintRail(QPainter &painter, const QLineF &rail) const
{
    const Colors colors(palette());
    painter.setPen(roundPen(colors.faintOn(colors.window, 0.3), ems(this, 1) * 0.3));
    painter.drawLine(rail);
}

void LadderView::paintWords(QPainter &painter, const QRectF &room, const QString &text,
                            Qt::Alignment alignment) const
{
    const QString whole = withWordsKeptWhole(text);
    painter.setFont(shrunkToFit(font(), whole, room.size().toSize()));
    painter.setPen(Colors(palette()).text);
    painter.drawText(room, Qt::TextWordWrap | alignment, whole);
}
