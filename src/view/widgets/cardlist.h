#pragma once

#include <QListView>
#include <QStyledItemDelegate>

// Paints the background of each card in a CardList. A subclass paints what is on the card.
class CardDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    explicit CardDelegate(QListView *list);

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override;
    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;

protected:
    const QListView &list() const { return *m_list; }
    virtual void paintContent(QPainter &painter, const QRectF &card, const QColor &background,
                              const QModelIndex &index) const = 0;

private:
    const QListView *m_list;
};

// A list of cards, in as many columns as fit. It keeps its position when its model is reset.
class CardList : public QListView
{
    Q_OBJECT

public:
    explicit CardList(QWidget *parent = nullptr);

    void setModel(QAbstractItemModel *model) override;
    // A card has that height, and at least that width. The cards shrink so that all are visible,
    // but to no less than that percentage.
    void setCardSize(QSizeF inEms, int minPercent = 100);
    int currentRow() const { return currentIndex().row(); }
    void setCurrentRow(int row);

signals:
    // The model has been reset, and the list is back where it was.
    void positionRestored();
    // Both are about the current row.
    void rowChosen(); // by Enter or a double click
    void deletePressed();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;

private:
    void savePosition();
    void restorePosition();
    void announceCurrentRow();
    QSize gridAt(int percent) const;
    bool showsAllWith(QSize grid) const;
    int availableWidth() const;
    void fitCards();

    QSizeF m_cardInEms{20, 4};
    int m_minPercent = 100;
    int m_savedRow = 0;
    int m_savedScroll = 0;
};
