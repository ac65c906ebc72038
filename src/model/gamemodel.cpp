#include "model/gamemodel.h"

Board GameModel::board() const
{
    return Board::fromMoves(m_moves).value();
}

std::optional<Cell> GameModel::lastMove() const
{
    return m_moves.empty() ? std::nullopt : std::optional(m_moves.back());
}

bool GameModel::play(Cell cell)
{
    if (const std::optional<Refusal> reason = objectionTo(cell)) {
        emit refused(*reason, cell);
        return false;
    }
    place(cell);
    return true;
}

std::optional<Refusal> GameModel::objectionTo(Cell cell) const
{
    if (board().isOver())
        return Refusal::GameOver;
    if (!isCell(cell))
        return Refusal::NoSuchCell;
    if (board().at(cell))
        return Refusal::CellTaken;
    return std::nullopt;
}

void GameModel::place(Cell cell)
{
    const Mark mark = board().turn();
    m_moves.push_back(cell);
    const Board now = board();

    emit changed();
    emit moved(cell, mark);
    if (now.isOver())
        emit finished(now.outcome());
    else
        emit turnChanged(now.turn());
}

void GameModel::restart()
{
    m_moves.clear();
    emit changed();
    emit restarted();
    emit turnChanged(Mark::X);
}
