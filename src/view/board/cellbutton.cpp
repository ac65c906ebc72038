#include "view/board/cellbutton.h"

#include "view/board/cellpainter.h"
#include "view/style/painting.h"
#include "view/text/gamewords.h"

#include <QKeyEvent>
#include <QPainter>

CellButton::CellButton(QWidget *parent)
    : QPushButton(parent)
{
    setAttribute(Qt::WA_Hover);
    // Starting part of the way in puts something on the screen in the very first frame.
    m_drawing.setStartValue(0.15);
    m_drawing.setEndValue(1.0);
    m_drawing.setDuration(150);
    m_drawing.setEasingCurve(QEasingCurve::OutQuad);
    connect(&m_drawing, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void CellButton::setLook(const CellLook &look)
{
    if (look == m_look)
        return;
    if (look.mark != m_look.mark)
        m_drawing.stop();
    m_look = look;
    setText(look.mark ? GameWords::mark(*look.mark) : QString());
    update();
}

void CellButton::paintEvent(QPaintEvent *)
{
    const bool isDrawing = m_drawing.state() == QAbstractAnimation::Running;
    CellLook look = m_look;
    look.isHovered = underMouse();
    look.isPressed = isDown();
    look.hasFocus = showsFocus(this);
    look.drawn = isDrawing ? m_drawing.currentValue().toReal() : 1;
    QPainter painter(this);
    paintCell(painter, rect(), look, *this);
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
