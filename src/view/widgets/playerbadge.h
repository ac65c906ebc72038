#pragma once

#include "core/board.h"

#include <QWidget>

// A player's mark and name above the board. It lights up on that player's turn, so that a child
// who cannot read yet knows who is to move.
class PlayerBadge : public QWidget
{
    Q_OBJECT

public:
    explicit PlayerBadge(QWidget *parent = nullptr);

    void setPlayer(Mark mark, const QString &name, bool isLit);
    bool isLit() const { return m_isLit; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Mark m_mark = Mark::X;
    bool m_isLit = false;
};
