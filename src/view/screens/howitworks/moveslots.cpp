#include "view/screens/howitworks/moveslots.h"

#include "view/style/painting.h"

#include <QPainter>

void MoveSlots::setMoves(const Position &position, Numbering numbering, bool isOver)
{
    m_numbers = QStringList(position.start.moveCount(), QStringLiteral("?"));
    for (const Cell cell : position.moves)
        m_numbers << QString::number(numberOf(cell, numbering));
    m_starter = position.start.starter();
    m_isOver = isOver;
    update();
}

QSize MoveSlots::minimumSizeHint() const
{
    return {ems(this, 22), ems(this, 2.4)};
}

void MoveSlots::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal pitch = width() / 9.0;
    const qreal space = ems(this, 1) * 0.18;
    for (int index = 0; index < 9; ++index) {
        const QRectF area(index * pitch, 0, pitch, height());
        paintSlot(painter, inset(area, space), index);
    }
}

// The slot that will be filled next has a ring.
void MoveSlots::paintSlot(QPainter &painter, const QRectF &slot, int index) const
{
    const Colors colors(palette());
    const qreal em = ems(this, 1);
    const Mark mark = index % 2 == 0 ? m_starter : other(m_starter);
    const bool isFilled = index < m_numbers.size();
    const bool isNext = index == m_numbers.size() && !m_isOver;
    const QColor background = isFilled ? colors.of(mark) : colors.card;
    painter.setPen(isNext ? roundPen(colors.of(mark), em * 0.18) : colors.outline(1));
    painter.setBrush(background);
    painter.drawRoundedRect(slot, em * 0.5, em * 0.5);

    if (!isFilled) {
        const QColor color = isNext ? colors.of(mark) : colors.mutedOn(background, 0.3);
        paintMark(painter, mark, centredSquare(slot.center(), em * 0.8), color);
        return;
    }
    const QColor color = colors.textColorOn(background);
    paintMark(painter, mark, centredSquare(slot.center() - QPointF(em * 0.55, 0), em * 0.55),
              color);
    painter.setFont(boldFont(withSize(font(), ems(this, 1.2))));
    painter.drawText(slot.translated(em * 0.45, 0), Qt::AlignCenter, m_numbers[index]);
}
