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
    // Start above 0, so that the first frame already shows something.
    m_markAnimation.setStartValue(0.15);
    m_markAnimation.setEndValue(1.0);
    m_markAnimation.setDuration(150);
    m_markAnimation.setEasingCurve(QEasingCurve::OutQuad);
    connect(&m_markAnimation, &QVariantAnimation::valueChanged, this, [this] { update(); });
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
        m_markAnimation.stop();
    m_state = state;
    setText(state.mark ? GameText::mark(*state.mark) : QString());
    update();
}

void CellButton::paintEvent(QPaintEvent *)
{
    const bool isDrawing = m_markAnimation.state() == QAbstractAnimation::Running;
    CellState state = m_state;
    state.isHovered = underMouse();
    state.isPressed = isDown();
    state.hasFocus = showsFocus(this);
    state.showsNumber = m_state.showsNumber || isKeyboardInUse(this);
    state.drawProgress = isDrawing ? m_markAnimation.currentValue().toReal() : 1;
    QPainter painter(this);
    paintCell(painter, rect(), state, *this);
}

// A QPushButton would move the focus on arrow keys. Leave every key to the board.
void CellButton::keyPressEvent(QKeyEvent *event)
{
    event->ignore();
}

// Some styles ignore clicks on a button's margin. The whole tile should be clickable.
bool CellButton::hitButton(const QPoint &position) const
{
    return rect().contains(position);
}
