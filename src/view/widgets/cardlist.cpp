#include "view/widgets/cardlist.h"

#include "view/style/painting.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTimer>

CardDelegate::CardDelegate(QListView *list)
    : QStyledItemDelegate(list)
    , m_list(list)
{
}

QSize CardDelegate::sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const
{
    return m_list->gridSize();
}

void CardDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    const Colors colors(m_list->palette());
    const qreal em = ems(m_list, 1);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QColor background = isSelected ? colors.tinted(colors.x) : colors.card;
    const QRectF card = inset(option.rect, em * 0.2);
    QPen edge = isSelected ? QPen(colors.x, em / 7) : colors.outline(1);
    if (isSelected && showsFocus(m_list))
        edge = QPen(colors.text, em / 5);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(edge);
    painter->setBrush(background);
    painter->drawRoundedRect(card, em, em);
    paintContent(*painter, card, background, index);
}

CardList::CardList(QWidget *parent)
    : QListView(parent)
{
    viewport()->setAutoFillBackground(false);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    connect(this, &QListView::doubleClicked, this, &CardList::rowChosen);
}

void CardList::setModel(QAbstractItemModel *model)
{
    QListView::setModel(model);
    connect(model, &QAbstractItemModel::modelAboutToBeReset, this, &CardList::savePosition);
    connect(model, &QAbstractItemModel::modelReset, this, &CardList::restorePosition);
    restorePosition();
}

void CardList::setCurrentRow(int row)
{
    selectionModel()->setCurrentIndex(model()->index(row, 0), QItemSelectionModel::ClearAndSelect);
}

void CardList::setCardSize(QSizeF inEms, int minPercent)
{
    m_cardInEms = inEms;
    m_minPercent = minPercent;
    fitCards();
}

// Qt wraps the cards as if the scroll bar were there, even when it is not.
int CardList::availableWidth() const
{
    return std::max(width() - verticalScrollBar()->sizeHint().width() - 1, 1);
}

QSize CardList::gridAt(int percent) const
{
    const QSizeF card = m_cardInEms * percent / 100;
    const int columns = std::max(availableWidth() / ems(this, card.width()), 1);
    return {availableWidth() / columns, ems(this, card.height())};
}

bool CardList::showsAllWith(QSize grid) const
{
    const int columns = availableWidth() / grid.width();
    const int rows = viewport()->height() / grid.height();
    return columns * rows >= model()->rowCount();
}

void CardList::fitCards()
{
    int percent = 100;
    while (percent > m_minPercent && !showsAllWith(gridAt(percent)))
        --percent;
    setGridSize(gridAt(percent));
    verticalScrollBar()->setSingleStep(ems(this, 2));
}

void CardList::resizeEvent(QResizeEvent *event)
{
    fitCards();
    QListView::resizeEvent(event);
}

void CardList::savePosition()
{
    m_savedRow = std::max(currentRow(), 0);
    m_savedScroll = verticalScrollBar()->value();
}

void CardList::restorePosition()
{
    fitCards();
    doItemsLayout();
    verticalScrollBar()->setValue(m_savedScroll);
    setCurrentRow(std::min(m_savedRow, model()->rowCount() - 1));
    emit positionRestored();
}

void CardList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit rowChosen();
    else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) // a Mac's Delete
        emit deletePressed();
    else
        QListView::keyPressEvent(event);
}

// Qt announces the current row only when it changes, not when the list gets the focus. The timer
// lets the list itself be announced first.
void CardList::focusInEvent(QFocusEvent *event)
{
    QTimer::singleShot(0, this, &CardList::announceCurrentRow);
    QListView::focusInEvent(event);
}

void CardList::announceCurrentRow()
{
    if (currentRow() < 0 || !hasFocus())
        return;
    QAccessibleEvent event(this, QAccessible::Focus);
    event.setChild(currentRow());
    QAccessible::updateAccessibility(&event);
}
