#pragma once

#include "view/board/cellstate.h"

#include <QPushButton>
#include <QVariantAnimation>

// One of the nine cells. It paints its CellState over the tile that BoardView paints.
class CellButton : public QPushButton
{
    Q_OBJECT

public:
    explicit CellButton(QWidget *parent);

    const CellState &state() const { return m_state; }
    void setState(Cell cell, const CellState &state);
    void animateMark() { m_markAnimation.start(); }

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool hitButton(const QPoint &position) const override;

private:
    CellState m_state;
    QVariantAnimation m_markAnimation;
};
