#pragma once

#include "view/board/celllook.h"

#include <QPushButton>
#include <QVariantAnimation>

// One of the nine cells. It paints the look that the board gives it, on a tile of the board's.
class CellButton : public QPushButton
{
    Q_OBJECT

public:
    explicit CellButton(QWidget *parent);

    const CellLook &look() const { return m_look; }
    void setLook(const CellLook &look);
    void animateMark() { m_drawing.start(); }

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool hitButton(const QPoint &position) const override;

private:
    CellLook m_look;
    QVariantAnimation m_drawing;
};
