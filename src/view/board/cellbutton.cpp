#include "view/board/cellbutton.h"

#include "view/board/cellpainter.h"
#include "view/text/names.h"

#include <QKeyEvent>

CellButton::CellButton(QWidget *parent)
    : QPushButton(parent)
{
    setAttribute(Qt::WA_Hover);
    // Starting part of the way in puts something on the screen in the very first frame.
    m_drawing.setStartValue(0.15);
    m_drawing.setEndValue(1.0);
    m_drawing.setDuration(150);
    m_drawing.setEasingCurve(QEasingCurve::OutQuad);
    connect(&m_drawing, &QVariantAnimation::valueChanged, this, &CellButton::updateMiddle);
}

void CellButton::updateMiddle()
{
    const int margin = width() / 6;
    update(rect().adjusted(margin, margin, -margin, -margin));
}

void CellButton::setLook(const CellLook &look)
{
    // These two change in many cells at once, but show only in the middle, or under the pointer.
    if (std::exchange(m_look.isDimmed, look.isDimmed) != look.isDimmed)
        updateMiddle();
    if (std::exchange(m_look.markOnHover, look.markOnHover) != look.markOnHover && underMouse())
        updateMiddle();
    if (look == m_look)
        return;
    if (look.mark != m_look.mark)
        m_drawing.stop();
    m_look = look;
    setText(look.mark ? Names::mark(*look.mark) : QString());
    update();
}

void CellButton::animateMark()
{
    m_drawing.start();
}

void CellButton::paintEvent(QPaintEvent *)
{
    const bool isDrawing = m_drawing.state() == QAbstractAnimation::Running;
    CellLook look = m_look;
    look.isHovered = underMouse();
    look.isPressed = isDown();
    look.hasFocus = hasFocus();
    QPainter painter(this);
    const int corner = qCeil(width() * CellPainter::cornerRadius) + 1;
    const QRegion tile = QRegion(rect() - QMargins(corner, 1, corner, 1))
                         + (rect() - QMargins(1, corner, 1, corner));
    for (const QRect &around : QRegion(rect()) - tile)
        painter.fillRect(around, palette().window());
    CellPainter(painter, width(), look, *this)
        .paint(isDrawing ? m_drawing.currentValue().toReal() : 1);
}

bool CellButton::event(QEvent *event)
{
    // A plain button repaints at once, when pressed and when let go, which would hold up the move.
    const bool isClick =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonRelease;
    if (isClick)
        setUpdatesEnabled(false);
    const bool isHandled = QPushButton::event(event);
    if (isClick)
        setUpdatesEnabled(true);
    // This spares painting the window under the whole tile. Each new style turns it off again.
    if (event->type() == QEvent::Polish || event->type() == QEvent::StyleChange)
        setAttribute(Qt::WA_OpaquePaintEvent);
    return isHandled;
}

// A plain button takes arrows for "previous" and "next". Leave every key to the board.
void CellButton::keyPressEvent(QKeyEvent *event)
{
    event->ignore();
}

// Some styles keep a margin of a button dead. The whole tile should answer.
bool CellButton::hitButton(const QPoint &position) const
{
    return rect().contains(position);
}
