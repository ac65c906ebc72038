#include "model/gamemodel.h"

Board GameModel::board() const
{
    return position().board();
}

Board GameModel::boardBeforeLastMove() const
{
    Q_ASSERT(!m_moves.empty());
    return Position{m_start, withoutLast(m_moves)}.board();
}

std::optional<Cell> GameModel::lastMove() const
{
    return m_moves.empty() ? std::nullopt : std::optional(m_moves.back());
}

bool GameModel::isComputersTurn() const
{
    return board().turn() == m_computer && !board().isOver();
}

bool GameModel::play(Cell cell)
{
    if (const std::optional<Refusal> reason = validateMove(cell)) {
        emit refused(*reason, cell);
        return false;
    }
    place(cell);
    return true;
}

void GameModel::playForComputer(Cell cell)
{
    Q_ASSERT(isComputersTurn() && board().canPlay(cell));
    place(cell);
}

std::optional<Refusal> GameModel::validateMove(Cell cell) const
{
    if (board().isOver())
        return Refusal::GameOver;
    if (isComputersTurn())
        return Refusal::ComputersTurn;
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

bool GameModel::canUndo() const
{
    const size_t movesBeforeOurFirst = m_computer == m_start.turn() ? 1 : 0;
    return m_moves.size() > movesBeforeOurFirst && !board().isOver();
}

void GameModel::undo()
{
    if (!canUndo())
        return;
    m_moves.pop_back();
    if (isComputersTurn())
        m_moves.pop_back();
    emit changed();
    emit undone();
    emit turnChanged(board().turn());
}

void GameModel::restart()
{
    resume({}, m_computer);
    emit restarted();
    emit turnChanged(Mark::X);
}

void GameModel::restartAgainst(std::optional<Mark> computer)
{
    m_computer = computer;
    restart();
}

void GameModel::resume(const Cells &moves, std::optional<Mark> computer)
{
    Q_ASSERT(Board::fromMoves(moves));
    resumeAt({Board(), moves}, computer);
}

void GameModel::resumeAt(const Position &position, std::optional<Mark> computer)
{
    m_start = position.start;
    m_moves = position.moves;
    m_computer = computer;
    emit changed();
    emit resumed();
}
