#include "view/screens/review/movebutton.h"

#include "view/style/painting.h"
#include "view/text/gametext.h"

#include <QPainter>

void MoveButton::setMove(Mark mark, Note note, bool isCurrent)
{
    const std::array signs{QString(), QStringLiteral("?"), QStringLiteral("*")};
    m_mark = mark;
    m_note = note;
    m_isCurrent = isCurrent;
    setText(GameText::mark(mark) + signs.at(note));
    update();
}

QSize MoveButton::sizeHint() const
{
    return QSize(1, 1) * ems(this, 3);
}

QSize MoveButton::minimumSizeHint() const
{
    return QSize(1, 1) * ems(this, 1.5);
}

void MoveButton::paintEvent(QPaintEvent *)
{
    const Colors colors(palette());
    const qreal length = std::min<qreal>(width(), height() * 0.8);
    const QRectF tile = centredSquare(QRectF(rect()).center(), length * 0.9);
    const QColor color = colors.of(m_mark);
    const QColor background = underMouse() ? colors.tinted(color) : colors.card;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colors.outline(1));
    painter.setBrush(m_isCurrent ? color : background);
    painter.drawRoundedRect(tile, length * 0.22, length * 0.22);
    paintMark(painter, m_mark, inset(tile, length * 0.23),
              m_isCurrent ? colors.textColorOn(color) : color);
    if (m_note == None)
        return;

    const QRectF badge =
        centredSquare(tile.topRight() + QPointF(-length * 0.2, length * 0.03), length * 0.46);
    paintDisc(painter, inset(badge, -length * 0.04), colors.window);
    if (m_note == Mistake) {
        paintBadge(painter, badge, Badge::QuestionMark, colors.bad, colors.textColorOn(colors.bad));
    } else {
        paintDisc(painter, badge, colors.muted);
        paintIcon(painter, Icon::Clock, inset(badge, length * 0.05),
                  colors.textColorOn(colors.muted));
    }
}
