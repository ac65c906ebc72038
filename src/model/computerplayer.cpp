#include "model/computerplayer.h"

#include "model/gamemodel.h"

ComputerPlayer::ComputerPlayer(GameModel &game, const ComputerSetup &setup)
    : m_game(game)
    , m_random(setup.random)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(setup.delayMs);
    connect(&m_timer, &QTimer::timeout, this,
            [this] { m_game.playForComputer(m_play(m_game.board(), m_random)); });
    connect(&game, &GameModel::changed, this, &ComputerPlayer::updateTimer);
}

void ComputerPlayer::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    updateTimer();
}

// Every change restarts or stops the timer, so no move is played for an outdated position.
void ComputerPlayer::updateTimer()
{
    if (m_game.isComputersTurn() && !m_isPaused)
        m_timer.start();
    else
        m_timer.stop();
}
