#include "view/board/boardanimation.h"

#include "view/board/boardview.h"
#include "view/board/cellbutton.h"

#include <algorithm>

BoardAnimation::BoardAnimation(BoardView &board)
    : m_board(board)
{
    m_winAnimation.setStartValue(0.0);
    m_winAnimation.setEndValue(1.0);
    m_winAnimation.setDuration(650);
    connect(&m_winAnimation, &QVariantAnimation::valueChanged, this, &BoardAnimation::frameChanged);
}

void BoardAnimation::setModel(const GameModel *model)
{
    disconnect(m_moveConnection);
    disconnect(m_winConnection);
    m_moveConnection = connect(model, &GameModel::moved, this, &BoardAnimation::animateMove);
    m_winConnection = connect(model, &GameModel::finished, this, &BoardAnimation::animateWin);
}

void BoardAnimation::animateMove(Cell cell)
{
    if (m_board.options().isAnimated)
        m_board.button(cell)->animateMark();
}

void BoardAnimation::animateWin()
{
    if (m_board.options().isAnimated && m_board.model()->board().winner()) {
        m_winAnimation.start();
        emit frameChanged();
    }
}

qreal BoardAnimation::fillOf(Cell cell) const
{
    if (m_winAnimation.state() != QAbstractAnimation::Running)
        return 1;
    const qreal time = m_winAnimation.currentValue().toReal();
    for (const Line &line : m_board.model()->board().winningLines()) {
        for (int index = 0; index < 3; ++index) {
            if (line.at(index) == cell)
                return std::clamp(2 * time - 0.5 * index, 0.0, 1.0);
        }
    }
    return 1;
}
