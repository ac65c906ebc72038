#pragma once

#include <QHBoxLayout>

// Lays out the buttons of every mode, so that each kind is always in the same place.
//
//     [  other  ] [  other  ]
//     [ Back ] [  the way on  ]
//
// While there is no way on, the others take the bottom row.
class ButtonRow : public QHBoxLayout
{
    Q_OBJECT

public:
    explicit ButtonRow(QWidget *panel);

    void addOther(QWidget *button);
    void setFirst(QWidget *button);
    void addPrimary(QWidget *button); // of several, only one may be in sight
    // Of the bottom row. The one above it is a little lower.
    void setRowHeight(int height);

    QSize sizeHint() const override;
    QSize minimumSize() const override { return {0, 0}; }
    void setGeometry(const QRect &area) override;

private:
    QList<QWidget *> visibleOthers() const;
    bool hasPrimary() const;
    void placeOthers(const QRect &row);
    void place(QWidget *button, const QRect &rect);

    QList<QWidget *> m_others;
    QWidget *m_first = nullptr;
    QList<QWidget *> m_primaries;
    int m_rowHeight = 0;
};
