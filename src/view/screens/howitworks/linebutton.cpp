#include "view/screens/howitworks/linebutton.h"

#include "core/choosing.h"
#include "view/board/cellstate.h"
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

void LineButton::setState(const State &state)
{
    m_state = state;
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
    const QRectF tile = inset(rect(), em / 6);
    const QColor background = m_state.isHighlighted ? colors.good : colors.card;
    const bool hasRing = m_state.isCurrent || showsFocus(this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(m_state.isWaiting ? 0.6 : 1);
    const QPen ring = roundPen(colors.text, em * (m_state.isCurrent ? 0.18 : 0.06));
    painter.setPen(hasRing ? ring : colors.outline(1));
    painter.setBrush(background);
    painter.drawRoundedRect(tile, em * 0.6, em * 0.6);

    const qreal length = std::min(tile.height() - em * 0.6, em * 2.6);
    const QRectF picture =
        centredSquare({tile.left() + em * 0.5 + length / 2, tile.center().y()}, length);
    paintPicture(painter, picture, background);

    const qreal pitch = (tile.right() - picture.right() - em * 0.6) / 3;
    QRectF area(picture.right() + em * 0.3, tile.top(), pitch, tile.height());
    for (const Cell cell : m_line) {
        paintContent(painter, area, cell, background);
        area.translate(pitch, 0);
    }
}

void LineButton::paintPicture(QPainter &painter, const QRectF &square,
                              const QColor &background) const
{
    const Colors colors(palette());
    const QColor color =
        m_state.isHighlighted ? colors.textColorOn(background) : colors.mutedOn(background, 0.7);
    const qreal pitch = square.width() / 3;
    painter.setPen(Qt::NoPen);
    for (const Cell cell : allCells) {
        const QPointF centre = square.topLeft() + (gridPosition(cell) + QPointF(0.5, 0.5)) * pitch;
        painter.setBrush(mix(background, color, contains(m_line, cell) ? 1 : 0.17));
        painter.drawRoundedRect(centredSquare(centre, pitch * 0.84), pitch / 6, pitch / 6);
    }
}

// The cell's number, and under that its mark, or a dot if it is empty.
void LineButton::paintContent(QPainter &painter, const QRectF &area, Cell cell,
                              const QColor &background) const
{
    const Colors colors(palette());
    const qreal em = ems(this, 1);
    const QColor color = m_state.isHighlighted
                             ? colors.textColorOn(background)
                             : readableOn(background, colors.mutedOn(background, 0.7));
    painter.setFont(withSize(font(), ems(this, 0.9)));
    painter.setPen(color);
    painter.drawText(area.translated(0, -em * 0.6), Qt::AlignCenter,
                     QString::number(numberOf(cell, m_state.numbering)));

    const QPointF centre = area.center() + QPointF(0, em * 0.55);
    if (const std::optional<Mark> mark = m_state.board.at(cell)) {
        paintMark(painter, *mark, centredSquare(centre, em * 0.8),
                  m_state.isHighlighted ? color : colors.of(*mark));
    } else {
        painter.setPen(roundPen(color, em * 0.22));
        painter.drawPoint(centre);
    }
}
