#include "model/retry.h"

Retry::Retry(Cells start, const ComputerSetup &setup)
    : m_start(std::move(start))
    , m_computer(m_game, setup)
{
    startOver();
}

void Retry::startOver()
{
    m_game.resume(m_start, other(Board::fromMoves(m_start)->turn()));
}
