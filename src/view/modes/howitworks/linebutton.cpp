#include "view/modes/howitworks/linebutton.h"

#include "core/choosing.h"
#include "view/board/celllook.h"
#include "view/style/painting.h"

#include <QEvent>
#include <QPainter>

LineButton::LineButton(const Line &line, QWidget *parent)
    : PanelButton(parent)
    , m_line(line)
{
    setFocusPolicy(Qt::StrongFocus); // so that a finger can point at it too
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void LineButton::setLook(const Look &look)
{
    m_look = look;
    update();
}

QSize LineButton::sizeHint() const
{
    return {ems(this, 8), ems(this, 3.1)};
}

bool LineButton::event(QEvent *event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn)
        emit pointedAt();
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
        emit left();
    return PanelButton::event(event);
}

void LineButton::paintEvent(QPaintEvent *)
{
    const Colors colors(palette());
    const qreal em = ems(this, 1);
    const QRectF tile = shrunk(rect(), em / 6);
    const QColor ground = m_look.isLit ? colors.good : colors.card;
    const bool hasRing = m_look.isCurrent || showsFocus(this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(m_look.isWaiting ? 0.6 : 1);
    const QPen ring = roundPen(colors.text, em * (m_look.isCurrent ? 0.18 : 0.06));
    painter.setPen(hasRing ? ring : colors.outline(1));
    painter.setBrush(ground);
    painter.drawRoundedRect(tile, em * 0.6, em * 0.6);

    const qreal length = std::min(tile.height() - em * 0.6, em * 2.6);
    const QRectF picture =
        centredSquare({tile.left() + em * 0.5 + length / 2, tile.center().y()}, length);
    paintPicture(painter, picture, ground);

    const qreal pitch = (tile.right() - picture.right() - em * 0.6) / 3;
    QRectF room(picture.right() + em * 0.3, tile.top(), pitch, tile.height());
    for (const Cell cell : m_line) {
        paintContent(painter, room, cell, ground);
        room.translate(pitch, 0);
    }
}

void LineButton::paintPicture(QPainter &painter, const QRectF &square, const QColor &ground) const
{
    const Colors colors(palette());
    const QColor ink = m_look.isLit ? colors.inkOn(ground) : colors.faintOn(ground, 0.7);
    const qreal pitch = square.width() / 3;
    painter.setPen(Qt::NoPen);
    for (const Cell cell : allCells) {
        const QPointF centre = square.topLeft() + (placeOf(cell) + QPointF(0.5, 0.5)) * pitch;
        painter.setBrush(mix(ground, ink, contains(m_line, cell) ? 1 : 0.17));
        painter.drawRoundedRect(centredSquare(centre, pitch * 0.84), pitch / 6, pitch / 6);
    }
}

// The cell's number, and under that its mark, or a dot if it is empty.
void LineButton::paintContent(QPainter &painter, const QRectF &room, Cell cell,
                              const QColor &ground) const
{
    const Colors colors(palette());
    const qreal em = ems(this, 1);
    const QColor ink =
        m_look.isLit ? colors.inkOn(ground) : readableOn(ground, colors.faintOn(ground, 0.7));
    painter.setFont(withSize(font(), ems(this, 0.9)));
    painter.setPen(ink);
    painter.drawText(room.translated(0, -em * 0.6), Qt::AlignCenter,
                     QString::number(numberOf(cell, m_look.numbering)));

    const QPointF centre = room.center() + QPointF(0, em * 0.55);
    if (const std::optional<Mark> mark = m_look.board.at(cell)) {
        paintMark(painter, *mark, centredSquare(centre, em * 0.8),
                  m_look.isLit ? ink : colors.of(*mark));
    } else {
        painter.setPen(roundPen(ink, em * 0.22));
        painter.drawPoint(centre);
    }
}
