#include "model/gamemodel.h"

// emit sends a signal: it calls every function that has been connected to that signal.
bool GameModel::play(Cell cell)
{
    const std::optional<Refusal> reason = whyRefused(cell);
    if (reason) {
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

std::optional<Refusal> GameModel::whyRefused(Cell cell) const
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

// The BoardView listens to changed, and the StatusBar to finished and turnChanged.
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
    return board().turn() == m_computerMark && !board().isOver();
}

bool GameModel::canUndo() const
{
    // If the computer moved first, that move cannot be undone.
    const size_t movesToKeep = m_computerMark == m_start.turn() ? 1 : 0;
    return m_moves.size() > movesToKeep && !board().isOver();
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
    resume({}, m_computerMark); // with an empty list of moves
    emit restarted();
    emit turnChanged(Mark::X);
}

void GameModel::restartAgainst(std::optional<Mark> computer)
{
    m_computerMark = computer;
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
    m_computerMark = computer;
    emit changed();
    emit resumed();
}
