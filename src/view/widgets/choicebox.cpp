#include "view/widgets/choicebox.h"

#include "view/style/pill.h"
#include "view/style/strokes.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QPainter>

constexpr int textMargin = 14;
constexpr int arrowRoom = 28;

ChoiceBox::ChoiceBox(QWidget *parent)
    : QComboBox(parent)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(AdjustToContents); // so that a new language brings a new size
    connect(this, &QComboBox::activated, this, [this](int index) {
        if (std::exchange(m_awaitsChoice, false))
            emit chosen(index);
    });
}

QSize ChoiceBox::sizeHint() const
{
    int widest = 0;
    for (int index = 0; index < count(); ++index)
        widest = std::max(widest, fontMetrics().horizontalAdvance(itemText(index)));
    return {textMargin + widest + arrowRoom, fontMetrics().height() + 16};
}

void ChoiceBox::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setPen(roundPen(paintPill(painter, *this, false, false), 1.5));
    painter.drawText(rect().adjusted(textMargin, 0, -arrowRoom, 0), Qt::AlignCenter, currentText());
    const QPointF tip(width() - 17, height() / 2.0 + 2);
    painter.drawPolyline(QPolygonF({tip + QPointF(-4, -4), tip, tip + QPointF(4, -4)}));
}

void ChoiceBox::keyPressEvent(QKeyEvent *event)
{
    const QList<int> openers{Qt::Key_Up,    Qt::Key_Down,  Qt::Key_F4,
                             Qt::Key_Space, Qt::Key_Enter, Qt::Key_Return};
    if (openers.contains(event->key()))
        showPopup();
    else
        event->ignore();
}

void ChoiceBox::showPopup()
{
    view()->setAccessibleName(accessibleName());
    m_awaitsChoice = true;
    QComboBox::showPopup();
}

void ChoiceBox::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

void ChoiceBox::inputMethodEvent(QInputMethodEvent *event)
{
    event->ignore();
}
