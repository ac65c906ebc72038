#include "model/computerplayer.h"

#include "model/gamemodel.h"

ComputerPlayer::ComputerPlayer(GameModel &game, const ComputerSetup &setup)
    : m_game(game)
    , m_random(setup.random)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(setup.delayMs);
    connect(&m_pause, &QTimer::timeout, this,
            [this] { m_game.playForComputer(m_play(m_game.board(), m_random)); });
    connect(&game, &GameModel::changed, this, &ComputerPlayer::reconsider);
}

void ComputerPlayer::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    reconsider();
}

// Any change starts the pause afresh or ends it, so no move outlives its position.
void ComputerPlayer::reconsider()
{
    if (m_game.isComputersTurn() && !m_isPaused)
        m_pause.start();
    else
        m_pause.stop();
}
