#include "model/computerplayer.h"

#include "model/gamemodel.h"

ComputerPlayer::ComputerPlayer(GameModel &game, int delayMs, Random &random)
    : m_game(game)
    , m_random(random)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(delayMs);
    connect(&m_pause, &QTimer::timeout, this, &ComputerPlayer::move);
    connect(&game, &GameModel::changed, this, &ComputerPlayer::reconsider);
}

void ComputerPlayer::setWaiting(bool isWaiting)
{
    m_isWaiting = isWaiting;
    reconsider();
}

// Any change starts the pause afresh or ends it, so no move outlives its position.
void ComputerPlayer::reconsider()
{
    if (m_game.isComputersTurn() && !m_isWaiting)
        m_pause.start();
    else
        m_pause.stop();
}

void ComputerPlayer::move()
{
    m_game.playForComputer(chooseMove(m_level, m_game.board(), m_random));
}
