#pragma once

#include "view/board/celllook.h"
#include "view/style/colors.h"

#include <QCoreApplication>
#include <QPainter>

// Paints one cell, from the back to the front. Every size is a fraction of the cell's side.
class CellPainter
{
    Q_DECLARE_TR_FUNCTIONS(CellPainter)

public:
    static constexpr qreal cornerRadius = 0.13; // of its side

    // It takes its colours and its font from the widget.
    CellPainter(QPainter &painter, qreal side, const CellLook &look, const QWidget &style);
    void paint(qreal markProgress = 1);

private:
    QColor tileColor() const;
    QColor faintText() const;
    QRectF markSquare() const;
    void paintTile();
    void paintMiddle(qreal markProgress);
    void paintGhost(const Ghost &ghost);
    void paintNumber();
    void paintText(const QString &text, const QPointF &centre, qreal size, const QColor &color);
    void paintCoachBadge();
    void paintOutlook();
    void paintLastMoveDot();
    void paintFocusRing();

    QPainter &m_painter;
    const CellLook &m_look;
    QFont m_font;
    Colors m_colors;
    QRectF m_rect;
    qreal m_side;
    QColor m_tile;
};
