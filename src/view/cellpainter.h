#pragma once

#include "view/cellbutton.h"
#include "view/colors.h"

#include <QPainter>

// Paints one cell, from the back to the front. Every size is a fraction of the cell's side.
class CellPainter
{
public:
    explicit CellPainter(CellButton &button);
    void paint(qreal markProgress);

private:
    bool isHovered() const;
    QColor tileColor() const;
    QColor faintText() const;
    QRectF markSquare() const;
    void paintTile();
    void paintNumber();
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
