#pragma once

#include "core/board.h"
#include "view/widgets/panelbutton.h"

// A player's mark and name. It lights up on that player's turn, so that a child who cannot read
// yet knows who is to move. Where the player can have a name, pressing it asks for one.
class PlayerBadge : public PanelButton
{
    Q_OBJECT

public:
    PlayerBadge(Mark mark, QWidget *parent);

    void setPlayer(const QString &name, bool isLit, bool canBeNamed);
    bool isLit() const { return m_isLit; }
    QSize minimumSizeHint() const override { return {0, 0}; } // its name makes do with any room

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Mark m_mark;
    bool m_isLit = false;
};
