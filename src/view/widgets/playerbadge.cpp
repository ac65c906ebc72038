#include "view/widgets/playerbadge.h"

#include "view/style/colors.h"
#include "view/style/letters.h"
#include "view/style/strokes.h"
#include "view/text/names.h"

#include <QPainter>

PlayerBadge::PlayerBadge(Mark mark, QWidget *parent)
    : QWidget(parent)
    , m_mark(mark)
{
    setAccessibleDescription(Names::mark(mark));
}

void PlayerBadge::setPlayer(const QString &name, bool isLit)
{
    if (name == accessibleName() && isLit == m_isLit)
        return;
    m_isLit = isLit;
    if (name != accessibleName())
        setAccessibleName(name);
    update();
}

void PlayerBadge::paintEvent(QPaintEvent *)
{
    const Colors colors(palette());
    const QColor ground = m_isLit ? colors.of(m_mark) : colors.window;
    const QColor ink = m_isLit ? colors.inkOn(ground) : colors.text;
    const qreal em = ems(this, 1);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground);
    painter.drawRoundedRect(rect(), em * 0.9, em * 0.9);

    // The name goes under the mark, or beside it where there is no room for that.
    const bool isLow = height() < em * 4;
    const QPointF centre =
        isLow ? QPointF(em * 1.1, height() / 2.0) : QPointF(width() / 2.0, em * 1.5);
    const QRect nameRoom =
        rect() - (isLow ? QMargins(em * 2, 0, em / 4, 0) : QMargins(0, em * 2.6, 0, em / 5));
    paintMark(painter, m_mark, centredSquare(centre, em * (isLow ? 1.1 : 1.6)),
              m_isLit ? ink : visibleOn(ground, colors.of(m_mark)));
    painter.setPen(ink);
    painter.setFont(shrunkToFit(font(), accessibleName(), nameRoom.size()));
    painter.drawText(nameRoom, Qt::AlignCenter | Qt::TextWordWrap, accessibleName());
}
