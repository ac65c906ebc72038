#pragma once

#include <QListWidget>

#include <functional>

// A list of cards, in as many columns as fit. Its owner paints what is in each row, and only the
// rows in sight are painted, so a long list opens as fast as a short one.
class RowList : public QListWidget
{
    Q_OBJECT

public:
    enum Tone { Bold, Plain, Faint };

    // One row, whose ground has been painted.
    struct Row
    {
        const QWidget &list;
        QModelIndex index;
        QRectF rect;
        QColor background;

        // One line, which loses its middle if it is too long for the place.
        void paintText(QPainter &painter, const QRectF &place, const QString &text,
                       Tone tone) const;
    };
    using PaintRow = std::function<void(QPainter &painter, const Row &row)>;

    explicit RowList(QWidget *parent = nullptr);

    void setRowPainter(PaintRow paintRow);
    // A card has that height, and at least that width. To bring all into sight, the cards shrink,
    // but to no less than that percentage.
    void setCardSize(QSizeF inEms, int minPercent = 100);
    // Replaces the items, and keeps the place in the list.
    void setItems(const QList<QListWidgetItem *> &items);

signals:
    // Both are about the current row.
    void rowChosen(); // by Enter or a double click
    void deletePressed();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;

private:
    void announceCurrentRow();
    QSize gridAt(int percent) const;
    bool showsAllWith(QSize grid) const;
    int roomAcross() const;
    void fitCards();

    QSizeF m_cardInEms{20, 4};
    int m_minPercent = 100;
};
