#pragma once

#include "model/gamemodel.h"

#include <QVariantAnimation>

class BoardView;

// Draws each new mark stroke by stroke, and fills the tiles of a winning line one after another.
class BoardAnimation : public QObject
{
    Q_OBJECT

public:
    explicit BoardAnimation(BoardView &board);

    void setModel(const GameModel *model);
    // From 0 to 1, for a tile in a winning line.
    qreal fillOf(Cell cell) const;

signals:
    void frameChanged();

private:
    void animateMove(Cell cell);
    void animateWin();

    BoardView &m_board;
    QMetaObject::Connection m_moveConnection;
    QMetaObject::Connection m_winConnection;
    QVariantAnimation m_winAnimation;
};
