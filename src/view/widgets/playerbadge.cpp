#include "view/widgets/playerbadge.h"

#include "view/style/colors.h"
#include "view/style/strokes.h"
#include "view/text/names.h"

#include <QPainter>

constexpr int markRoom = 36;

PlayerBadge::PlayerBadge(QWidget *parent)
    : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void PlayerBadge::setPlayer(Mark mark, const QString &name, bool isLit)
{
    m_mark = mark;
    m_isLit = isLit;
    if (name != accessibleName()) {
        setAccessibleName(name);
        setAccessibleDescription(Names::mark(mark));
    }
    update();
}

QSize PlayerBadge::sizeHint() const
{
    return {fontMetrics().height() * 5 + 8, markRoom + fontMetrics().height() + 4};
}

void PlayerBadge::paintEvent(QPaintEvent *)
{
    const Colors colors(palette());
    const QColor ground = m_isLit ? colors.of(m_mark) : colors.window;
    const QColor ink = m_isLit ? colors.window.lighter(110) : colors.of(m_mark);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_isLit) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(ground);
        painter.drawRoundedRect(rect(), 12, 12);
    }
    paintMark(painter, m_mark, centredSquare({width() / 2.0, markRoom / 2.0 + 2}, 20),
              visibleOn(ground, ink));
    painter.setPen(readableOn(ground, m_isLit ? ink : colors.text));
    painter.drawText(rect().adjusted(0, markRoom, 0, -4), Qt::AlignCenter, accessibleName());
}
