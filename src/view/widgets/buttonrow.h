#pragma once

#include <QAbstractButton>

// The buttons of a screen. Back is always first, and the primary button last.
//
//     [  other  ] [  other  ]      or, as a single row:
//     [ Back ] [  primary   ]      [ Back ] [ other ] [ primary ]
//
// While neither Back nor a primary button is visible, the others take the bottom row.
class ButtonRow : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void addOther(QWidget *button);
    void setFirst(QWidget *button);
    void addPrimary(QAbstractButton *button);
    void setMore(QWidget *button); // a small one, between Back and the primary button
    void setSingleRow(bool isSingleRow) { m_isSingleRow = isSingleRow; }
    // The last one that is visible, if any.
    QAbstractButton *primary() const;

    // rowHeight is that of the bottom row. The row above it is a little shorter.
    int heightFor(int rowHeight) const;
    void arrange(int rowHeight);

private:
    QList<QWidget *> visibleOthers() const;
    QList<QWidget *> allVisible() const;
    void placeSideBySide(const QList<QWidget *> &buttons, const QRect &row);
    void place(QWidget *button, const QRect &area);

    QList<QWidget *> m_others;
    QWidget *m_first = nullptr;
    QWidget *m_more = nullptr;
    QList<QAbstractButton *> m_primaries;
    bool m_isSingleRow = false;
};
