#include "view/board/cellbutton.h"

#include "view/board/cellpainter.h"
#include "view/style/painting.h"
#include "view/text/gametext.h"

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

void CellButton::setState(Cell cell, const CellState &state)
{
    // Qt tells a screen reader about every name that is set, even an unchanged one, and tells it
    // again when the text changes. So the name is set only if it is new, and before the text.
    const QString name = state.accessibleName(cell);
    if (name != accessibleName())
        setAccessibleName(name);
    if (state == m_state)
        return;
    if (state.mark != m_state.mark)
        m_drawing.stop();
    m_state = state;
    setText(state.mark ? GameText::mark(*state.mark) : QString());
    update();
}

void CellButton::paintEvent(QPaintEvent *)
{
    const bool isDrawing = m_drawing.state() == QAbstractAnimation::Running;
    CellState state = m_state;
    state.isHovered = underMouse();
    state.isPressed = isDown();
    state.hasFocus = showsFocus(this);
    state.drawn = isDrawing ? m_drawing.currentValue().toReal() : 1;
    QPainter painter(this);
    paintCell(painter, rect(), state, *this);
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
