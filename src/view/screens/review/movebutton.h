#pragma once

#include "core/board.h"
#include "view/widgets/panelbutton.h"

// One move in a review's row, drawn with the same mark and badge as on the board.
class MoveButton : public PanelButton
{
    Q_OBJECT

public:
    enum Note { None, Mistake, MissedFasterWin };

    void setMove(Mark mark, Note note, bool isCurrent);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Mark m_mark = Mark::X;
    Note m_note = None;
    bool m_isCurrent = false;
};
