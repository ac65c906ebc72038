#include "view/widgets/panelbutton.h"

#include "view/style/pill.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>

PanelButton::PanelButton(QWidget *parent)
    : QPushButton(parent)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus); // a click leaves the keyboard on the board
}

void PanelButton::setAction(QAction *action)
{
    setEnabled(action->isEnabled());
    connect(action, &QAction::enabledChanged, this, &QWidget::setEnabled);
    connect(this, &QPushButton::clicked, action, &QAction::trigger);
}

void PanelButton::setPrimary(bool isPrimary)
{
    m_isPrimary = isPrimary;
    update();
}

QSize PanelButton::sizeHint() const
{
    return minimumSizeHint() + QSize(26, 0);
}

QSize PanelButton::minimumSizeHint() const
{
    return {fontMetrics().horizontalAdvance(text()) + 10, fontMetrics().height() + 18};
}

void PanelButton::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setPen(paintPill(painter, *this, m_isPrimary, isDown()));
    painter.drawText(rect(), Qt::AlignCenter, text());
}

void PanelButton::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QPushButton::keyPressEvent(event);
}
