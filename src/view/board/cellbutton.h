#pragma once

#include "view/board/celllook.h"

#include <QPushButton>
#include <QVariantAnimation>

class CellButton : public QPushButton
{
    Q_OBJECT

public:
    explicit CellButton(QWidget *parent);

    const CellLook &look() const { return m_look; }
    void setLook(const CellLook &look);
    void animateMark();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool hitButton(const QPoint &position) const override;

private:
    void updateMiddle();

    CellLook m_look;
    QVariantAnimation m_drawing;
};
