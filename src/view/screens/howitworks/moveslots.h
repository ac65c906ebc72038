#pragma once

#include "core/numbering.h"

#include <QWidget>

// The list of moves, as nine slots that belong to X and O in turn. A move that is not known has a
// question mark.
class MoveSlots : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setMoves(const Position &position, Numbering numbering, bool isOver);
    const QStringList &numbers() const { return m_numbers; }
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintSlot(QPainter &painter, const QRectF &slot, int index) const;

    QStringList m_numbers;
    Mark m_starter = Mark::X;
    bool m_isOver = false;
};
