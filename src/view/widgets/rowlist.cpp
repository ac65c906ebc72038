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
        const QColor background = isCurrent ? colors.tinted(colors.x) : colors.card;
        const QRectF rect = inset(option.rect, em * 0.2);
        QPen edge = isCurrent ? QPen(colors.x, em / 7) : colors.outline(1);
        if (isCurrent && showsFocus(&list))
            edge = QPen(colors.text, em / 5);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(edge);
        painter->setBrush(background);
        painter->drawRoundedRect(rect, em, em);
        m_paintRow(*painter, {list, index, rect, background});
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
    QFont textFont = list.font();
    textFont.setBold(tone == Bold);
    painter.setFont(textFont);
    painter.setPen(readableOn(background, tone == Faint ? colors.muted : colors.text));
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

void RowList::setCardSize(QSizeF inEms, int minPercent)
{
    m_cardInEms = inEms;
    m_minPercent = minPercent;
}

// Qt wraps the cards as if the scroll bar were there, even when it is not.
int RowList::roomAcross() const
{
    return std::max(width() - verticalScrollBar()->sizeHint().width() - 1, 1);
}

QSize RowList::gridAt(int percent) const
{
    const QSizeF card = m_cardInEms * percent / 100;
    const int columns = std::max(roomAcross() / ems(this, card.width()), 1);
    return {roomAcross() / columns, ems(this, card.height())};
}

bool RowList::showsAllWith(QSize grid) const
{
    const int columns = roomAcross() / grid.width();
    const int rows = viewport()->height() / grid.height();
    return columns * rows >= count();
}

void RowList::fitCards()
{
    int percent = 100;
    while (percent > m_minPercent && !showsAllWith(gridAt(percent)))
        --percent;
    setGridSize(gridAt(percent));
    verticalScrollBar()->setSingleStep(ems(this, 2));
}

void RowList::resizeEvent(QResizeEvent *event)
{
    fitCards();
    QListWidget::resizeEvent(event);
}

void RowList::setItems(const QList<QListWidgetItem *> &items)
{
    const int row = std::max(currentRow(), 0);
    const int scrolled = verticalScrollBar()->value();
    clear();
    for (QListWidgetItem *item : items)
        addItem(item);
    fitCards();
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
