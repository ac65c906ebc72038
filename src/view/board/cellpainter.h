#pragma once

#include "view/board/cellbutton.h"
#include "view/style/colors.h"

#include <QCoreApplication>
#include <QPainter>

// Paints one cell, from the back to the front. Every size is a fraction of the cell's side.
class CellPainter
{
    Q_DECLARE_TR_FUNCTIONS(CellPainter)

public:
    explicit CellPainter(CellButton &button);
    void paint(qreal markProgress);

private:
    bool isHovered() const;
    QColor tileColor() const;
    QColor faintText() const;
    QRectF markSquare() const;
    void paintTile();
    void paintMiddle(qreal markProgress);
    void paintNumber();
    void paintText(const QString &text, const QPointF &centre, qreal size, const QColor &color);
    void paintBadge();
    void paintOutlook();
    void paintLastMoveDot();
    void paintFocusRing();

    const CellButton &m_button;
    const CellLook &m_look;
    Colors m_colors;
    QRectF m_rect;
    qreal m_side;
    QColor m_tile;
    QPainter m_painter;
};
