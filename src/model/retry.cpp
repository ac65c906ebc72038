#include "model/retry.h"

Retry::Retry(Position start, const ComputerSetup &setup)
    : m_start(std::move(start))
    , m_computer(m_game, setup)
{
    startOver();
}

void Retry::startOver()
{
    m_game.resumeAt(m_start, other(m_start.board().turn()));
}
