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
    RowPainter(QListView *list, RowList::PaintRow paintRow)
        : QStyledItemDelegate(list)
        , m_list(list)
        , m_paintRow(std::move(paintRow))
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return m_list->gridSize();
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
    const QListView *m_list;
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
    painter.drawText(
        place, Qt::AlignVCenter | Qt::AlignLeft | Qt::AlignAbsolute,
        painter.fontMetrics().elidedText(text, Qt::ElideMiddle, qRound(place.width())));
}

RowList::RowList(QWidget *parent)
    : QListWidget(parent)
{
    viewport()->setAutoFillBackground(false);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    connect(this, &QListWidget::doubleClicked, this, &RowList::rowChosen);
}

void RowList::setRowPainter(PaintRow paintRow)
{
    setItemDelegate(new RowPainter(this, std::move(paintRow)));
}

void RowList::setCardSize(QSizeF inEms)
{
    m_cardInEms = inEms;
    shareWidth();
}

// Qt wraps the cards as if the scroll bar were there, even when it is not.
void RowList::shareWidth()
{
    const int room = width() - verticalScrollBar()->sizeHint().width() - 1;
    const int columns = std::max(room / ems(this, m_cardInEms.width()), 1);
    setGridSize({room / columns, ems(this, m_cardInEms.height())});
    verticalScrollBar()->setSingleStep(ems(this, 2));
}

void RowList::resizeEvent(QResizeEvent *event)
{
    shareWidth();
    QListWidget::resizeEvent(event);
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
