#include "view/widgets/movebutton.h"

#include "view/style/painting.h"
#include "view/text/gamewords.h"

#include <QPainter>

void MoveButton::setMove(Mark mark, Note note, bool isOnShow)
{
    const std::array signs{QString(), QStringLiteral("?"), QStringLiteral("*")};
    m_mark = mark;
    m_note = note;
    m_isOnShow = isOnShow;
    setText(GameWords::mark(mark) + signs.at(note));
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
    const QColor ground = underMouse() ? colors.tinted(color) : colors.card;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colors.outline(1));
    painter.setBrush(m_isOnShow ? color : ground);
    painter.drawRoundedRect(tile, length * 0.22, length * 0.22);
    paintMark(painter, m_mark, shrunk(tile, length * 0.23),
              m_isOnShow ? colors.inkOn(color) : color);
    if (m_note == None)
        return;

    const QRectF badge =
        centredSquare(tile.topRight() + QPointF(-length * 0.2, length * 0.03), length * 0.46);
    paintDisc(painter, shrunk(badge, -length * 0.04), colors.window);
    if (m_note == Mistake) {
        paintBadge(painter, badge, Badge::Query, colors.bad, colors.inkOn(colors.bad));
    } else {
        paintDisc(painter, badge, colors.faint);
        paintIcon(painter, Icon::Clock, shrunk(badge, length * 0.05), colors.inkOn(colors.faint));
    }
}
