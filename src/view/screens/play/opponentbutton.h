#pragma once

#include "view/widgets/panelbutton.h"

// One choice in the OpponentRow: two people, or a level's face, difficulty dots and star.
class OpponentButton : public PanelButton
{
    Q_OBJECT

public:
    OpponentButton(Opponent opponent, QWidget *parent);

    Opponent opponent() const { return m_opponent; }
    bool hasStar() const { return m_hasStar; }
    QRect starRect() const;
    QSize minimumSizeHint() const override { return {0, 0}; } // the name shrinks to fit
    void setState(bool isChosen, bool hasStar);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    bool hasRoomForName() const;
    QRectF faceRect() const;
    void paintBackground(QPainter &painter) const;
    void paintFriends(QPainter &painter) const;
    void paintLevel(QPainter &painter) const;
    void paintLevelDots(QPainter &painter, const QRectF &area) const;

    Opponent m_opponent;
    bool m_hasStar = false;
};
