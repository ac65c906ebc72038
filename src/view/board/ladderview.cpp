#include "view/board/ladderview.h"

#include "view/board/lessonpicture.h"
#include "view/style/painting.h"
#include "view/text/language.h"
#include "view/text/lessontext.h"

#include <QPainter>

namespace {

// In ems.
constexpr qreal railWidth = 0.5;
constexpr qreal rungWidth = 0.25;

QString numbered(size_t index)
{
    return QStringLiteral("%1. %2").arg(index + 1).arg(LessonText::rung(allRungs.at(index)));
}

} // namespace

QString LadderView::toText()
{
    QStringList lines{LessonText::howToUseRules()};
    for (size_t index = 0; index < allRungs.size(); ++index)
        lines << numbered(index);
    return lines.join(u'\n');
}

void LadderView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (height() >= ems(this, 16))
        paintVertical(painter);
    else
        paintHorizontal(painter);
}

void LadderView::paintVertical(QPainter &painter) const
{
    const qreal em = ems(this, 1);
    const QRectF area = ladderArea(em * 30);
    const qreal overhang = em * 0.5; // of the rails, past the first and last rungs
    const qreal pitch = (area.height() - 2 * overhang) / allRungs.size();
    QRectF card(area.left(), area.top() + overhang, area.width(), pitch);
    for (size_t index = 0; index < allRungs.size(); ++index) {
        const Rung rung = allRungs.at(index);
        const qreal length = std::min(card.height() - em * 1.1, em * 4);
        const QPointF centre(card.left() + em * 0.7 + length / 2, card.center().y());
        paintRung(painter, card);
        paintLessonPicture(painter, centredSquare(centre, length), lessonFor(rung), Mark::O, *this);
        paintText(painter, card.adjusted(length + em * 1.3, em / 5, -em * 0.8, -em / 5),
                  numbered(index), Qt::AlignVCenter | Qt::AlignLeft | Qt::AlignAbsolute);
        card.translate(0, pitch);
    }
    painter.setPen(ladderPen(railWidth));
    painter.drawLine(area.topLeft(), area.bottomLeft());
    painter.drawLine(area.topRight(), area.bottomRight());
}

void LadderView::paintHorizontal(QPainter &painter) const
{
    const qreal em = ems(this, 1);
    const QRectF area = ladderArea(em * 8);
    const qreal overhang = em * 0.5;
    const qreal pitch = (area.width() - 2 * overhang) / allRungs.size();
    QRectF card(area.left() + overhang, area.top(), pitch, area.height());
    for (const Rung rung : allRungs) {
        QRectF inside = inset(card, em * 0.4);
        const qreal length = std::min(inside.width() - em / 2, inside.height() - em * 1.5);
        const QRectF picture = centredSquare(inside.center() - QPointF(0, em * 0.6), length);
        inside.setTop(picture.bottom());
        paintRung(painter, card);
        paintLessonPicture(painter, picture, lessonFor(rung), Mark::O, *this);
        paintText(painter, inside, LessonText::of(lessonFor(rung)).name, Qt::AlignCenter);
        card.translate(pitch, 0);
    }
    painter.setPen(ladderPen(railWidth));
    painter.drawLine(area.topLeft(), area.topRight());
    painter.drawLine(area.bottomLeft(), area.bottomRight());
}

// Centred in the widget. The rails run along its edges.
QRectF LadderView::ladderArea(qreal maxHeight) const
{
    const qreal em = ems(this, 1);
    QRectF area(0, 0, std::min<qreal>(width(), em * 36), std::min<qreal>(height(), maxHeight));
    area.moveCenter(QRectF(rect()).center());
    return inset(area, em * railWidth / 2);
}

// Gold, to match the medal.
QPen LadderView::ladderPen(qreal widthInEms) const
{
    return roundPen(mix(gold, darkGold, 0.15), ems(this, 1) * widthInEms);
}

void LadderView::paintRung(QPainter &painter, const QRectF &card) const
{
    painter.setPen(ladderPen(rungWidth));
    painter.setBrush(Colors(palette()).card);
    painter.drawRect(card);
}

void LadderView::paintText(QPainter &painter, const QRectF &area, const QString &text,
                           Qt::Alignment alignment) const
{
    const QString joined = withNoBreaksInWords(text);
    painter.setFont(shrunkToFit(font(), joined, area.size().toSize()));
    painter.setPen(Colors(palette()).text);
    painter.drawText(area, Qt::TextWordWrap | alignment, joined);
}
