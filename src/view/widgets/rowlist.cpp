#include "view/widgets/rowlist.h"

#include "view/style/painting.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTimer>

namespace {

class RowPainter : public QStyledItemDelegate
{
public:
    RowPainter(QWidget *list, qreal heightInEms, RowList::PaintRow paintRow)
        : QStyledItemDelegate(list)
        , m_heightInEms(heightInEms)
        , m_paintRow(paintRow)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, ems(option.widget, m_heightInEms)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const QWidget &list = *option.widget;
        const Colors colors(list.palette());
        const qreal em = ems(&list, 1);
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        const QColor ground = isCurrent ? colors.tinted(colors.x) : colors.card;
        const QRectF rect = shrunk(option.rect, em * 0.2);
        QPen edge = isCurrent ? QPen(colors.x, em / 7) : colors.outline(1);
        if (isCurrent && showsFocus(&list))
            edge = QPen(colors.text, em / 5);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(edge);
        painter->setBrush(ground);
        painter->drawRoundedRect(rect, em, em);
        m_paintRow(*painter, {list, index, rect, ground});
    }

private:
    qreal m_heightInEms;
    RowList::PaintRow m_paintRow;
};

} // namespace

void RowList::Row::paintText(QPainter &painter, const QRectF &place, const QString &text,
                             Tone tone) const
{
    const Colors colors(list.palette());
    QFont letters = list.font();
    letters.setBold(tone == Bold);
    painter.setFont(letters);
    painter.setPen(readableOn(ground, tone == Faint ? colors.faint : colors.text));
    painter.drawText(place, Qt::AlignVCenter | Qt::AlignLeft | Qt::AlignAbsolute,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(place.width())));
}

RowList::RowList(QWidget *parent)
    : QListWidget(parent)
{
    viewport()->setAutoFillBackground(false);
    connect(this, &QListWidget::doubleClicked, this, &RowList::rowChosen);
}

void RowList::setRowPainter(qreal heightInEms, PaintRow paintRow)
{
    setItemDelegate(new RowPainter(this, heightInEms, paintRow));
}

void RowList::setItems(const QList<QListWidgetItem *> &items)
{
    const int row = std::max(currentRow(), 0);
    const int scrolled = verticalScrollBar()->value();
    clear();
    for (QListWidgetItem *item : items)
        addItem(item);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    setCurrentRow(std::min(row, count() - 1));
}

void RowList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit rowChosen();
    else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) // a Mac's Delete
        emit deletePressed();
    else
        QListWidget::keyPressEvent(event);
}

// Qt tells a screen reader of the current row only when that changes, not when the list gets the
// focus. This waits until the list itself has been told of.
void RowList::focusInEvent(QFocusEvent *event)
{
    QTimer::singleShot(0, this, &RowList::announceCurrentRow);
    QListWidget::focusInEvent(event);
}

void RowList::announceCurrentRow()
{
    if (currentRow() < 0 || !hasFocus())
        return;
    QAccessibleEvent event(this, QAccessible::Focus);
    event.setChild(currentRow());
    QAccessible::updateAccessibility(&event);
}
