#pragma once

#include "core/board.h"

#include <QWidget>

// A player's mark and name. It lights up on that player's turn, so that a child who cannot read
// yet knows who is to move.
class PlayerBadge : public QWidget
{
    Q_OBJECT

public:
    PlayerBadge(Mark mark, QWidget *parent);

    void setPlayer(const QString &name, bool isLit);
    bool isLit() const { return m_isLit; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Mark m_mark;
    bool m_isLit = false;
};
