#pragma once

#include <QWidget>

// The buttons of a screen. Each kind is in the same place on every screen.
//
//     [  other  ] [  other  ]
//     [ Back ] [  primary   ]
//
// While neither Back nor a primary button is visible, the others take the bottom row.
class ButtonRow : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void addOther(QWidget *button);
    void setFirst(QWidget *button);
    void addPrimary(QWidget *button); // of several, only one may be visible

    // rowHeight is that of the bottom row. The row above it is a little shorter.
    int heightFor(int rowHeight) const;
    void arrange(int rowHeight);

private:
    QList<QWidget *> visibleOthers() const;
    bool hasPrimary() const;
    void placeOthers(const QRect &row);
    void place(QWidget *button, const QRect &area);

    QList<QWidget *> m_others;
    QWidget *m_first = nullptr;
    QList<QWidget *> m_primaries;
};
