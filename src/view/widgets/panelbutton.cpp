#include "view/widgets/panelbutton.h"

#include "view/style/letters.h"
#include "view/style/pill.h"
#include "view/style/strokes.h"

#include <QKeyEvent>
#include <QPainter>

PanelButton::PanelButton(QWidget *parent)
    : QPushButton(parent)
{
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setFocusPolicy(Qt::TabFocus); // a click leaves the keyboard on the board
}

void PanelButton::offer(bool isInSight, bool isUsable)
{
    // Left to itself, Qt would pass the focus to whichever control happens to come next.
    if (!isInSight || !isUsable)
        clearFocus();
    setEnabled(isInSight && isUsable);
    setVisible(isInSight);
}

void PanelButton::setSteadyText(const QString &text)
{
    if (fontMetrics().horizontalAdvance(text) > fontMetrics().horizontalAdvance(m_widestText))
        m_widestText = text;
    setText(text);
}

void PanelButton::setPicture(Icon icon)
{
    m_picture = icon;
    updateGeometry();
}

void PanelButton::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        m_widestText.clear();
    QPushButton::changeEvent(event);
}

void PanelButton::setPrimary(bool isPrimary)
{
    m_isPrimary = isPrimary;
    update();
}

QSize PanelButton::sizeHint() const
{
    const int steady = fontMetrics().horizontalAdvance(m_widestText);
    return {std::max(steady, fontMetrics().horizontalAdvance(text()))
                + ems(this, m_picture ? 4 : 3),
            controlHeight(this)};
}

QSize PanelButton::minimumSizeHint() const
{
    return {fontMetrics().horizontalAdvance(text()) + ems(this, 0.8), ems(this, 2)};
}

void PanelButton::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setPen(paintPill(painter, *this, m_isPrimary, isDown()));
    QRectF room = rect();
    const qreal em = ems(this, 1);
    const qreal spare = width() - fontMetrics().horizontalAdvance(text());
    if (m_picture && spare >= em * 2.8) {
        const QPointF centre(spare / 2 - em * 0.25, height() / 2.0);
        paintIcon(painter, *m_picture, centredSquare(centre, em * 1.15), painter.pen().color());
        room.setLeft(em * 1.6);
    }
    painter.drawText(room, Qt::AlignCenter, text());
}

void PanelButton::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QPushButton::keyPressEvent(event);
}
