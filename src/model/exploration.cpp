#include "model/exploration.h"

#include <algorithm>

Exploration::Exploration(const Position &position)
    : m_line(position)
{
    m_game.resumeAt(position);
    connect(&m_game, &GameModel::changed, this, &Exploration::followMove);
}

void Exploration::followMove()
{
    const Cells &moves = m_game.moves();
    if (moves.size() > m_line.moves.size()
        || !std::equal(moves.begin(), moves.end(), m_line.moves.begin()))
        m_line.moves = moves;
}

bool Exploration::canStep(int moves) const
{
    const auto count = std::ssize(m_game.moves()) + moves;
    return count >= 0 && count <= std::ssize(m_line.moves);
}

void Exploration::step(int moves)
{
    Position position = m_line;
    position.moves.resize(
        std::clamp<qsizetype>(std::ssize(m_game.moves()) + moves, 0, std::ssize(m_line.moves)));
    m_game.resumeAt(position);
}
