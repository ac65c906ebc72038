#include "core/board.h"

#include <algorithm>
#include <cassert>

// at() gives the mark in a cell. For an empty cell it gives nothing, which counts as false.
bool Board::isComplete(const Line &line) const
{
    const auto [a, b, c] = line; // three cell numbers
    return at(a) && at(a) == at(b) && at(b) == at(c);
}

std::vector<Line> Board::winningLines() const
{
    std::vector<Line> lines;
    for (const Line &line : allLines) {
        if (isComplete(line))
            lines.push_back(line);
    }
    return lines;
}

// An optional holds a value, or nothing.
std::optional<Mark> Board::winner() const
{
    const std::vector<Line> lines = winningLines();
    if (lines.empty())
        return std::nullopt; // which means "nobody"
    const Line line = lines.front();
    return at(line.front());
}

Outcome Board::outcome() const
{
    // Ask for a winner first: the move that fills the board can also win it.
    const std::optional<Mark> mark = winner();
    if (mark)
        return mark == Mark::X ? Outcome::XWins : Outcome::OWins;
    return moveCount() == 9 ? Outcome::Draw : Outcome::Open;
}

Cells Board::emptyCells() const
{
    Cells cells;
    cells.reserve(allCells.size());
    for (const Cell cell : allCells) {
        if (!at(cell))
            cells.push_back(cell);
    }
    return cells;
}

int Board::countOf(Mark mark) const
{
    return static_cast<int>(std::count(m_marks.begin(), m_marks.end(), mark));
}

int Board::moveCount() const
{
    return 9 - static_cast<int>(std::count(m_marks.begin(), m_marks.end(), std::nullopt));
}

Mark Board::turn() const
{
    return moveCount() % 2 == 0 ? m_starter : other(m_starter);
}

bool Board::canPlay(Cell cell) const
{
    return isCell(cell) && !at(cell) && !isOver();
}

Board Board::after(Cell cell) const
{
    assert(canPlay(cell));
    return with(cell, turn());
}

Board Board::with(Cell cell, std::optional<Mark> mark) const
{
    Board next = *this;
    next.m_marks.at(cell - 1) = mark;
    return next;
}

// Those are the rules of the game. The rest of this file builds and checks boards for other uses.

Board Board::startedBy(Mark mark) const
{
    Board next = *this;
    next.m_starter = mark;
    return next;
}

std::optional<Board> Board::fromMoves(const Cells &moves)
{
    Board board;
    for (const Cell cell : moves) {
        if (!board.canPlay(cell))
            return std::nullopt;
        board = board.after(cell);
    }
    return board;
}

std::string Board::toText() const
{
    std::string text;
    for (const Cell cell : allCells) {
        if (cell == 4 || cell == 7)
            text += '/';
        if (!at(cell))
            text += '.';
        else
            text += at(cell) == Mark::X ? 'X' : 'O';
    }
    return text;
}

int Board::code() const
{
    int code = static_cast<int>(m_starter);
    for (const std::optional<Mark> mark : m_marks)
        code = code * 3 + (mark ? 1 + static_cast<int>(*mark) : 0);
    return code;
}

std::optional<Board> Board::fromText(std::string_view text)
{
    if (text.size() != 11)
        return std::nullopt;
    Board board;
    for (int index = 0; index < 9; ++index) {
        const char letter = text[index + index / 3]; // steps over the slashes
        if (letter != '.')
            board.m_marks.at(index) = letter == 'X' ? Mark::X : Mark::O;
    }
    // Writing the board back shows up any stray character.
    if (board.toText() != text || whyImpossible(board))
        return std::nullopt;
    return board;
}

Board Position::board() const
{
    Board board = start;
    for (const Cell cell : moves)
        board = board.after(cell);
    return board;
}

std::optional<Impossibility> whyImpossible(const Board &board)
{
    const Mark starter = board.starter();
    const int lead = board.countOf(starter) - board.countOf(other(starter));
    if (lead > 1)
        return Impossibility{Impossibility::TooManyMarks, starter, lead - 1};
    if (lead < 0)
        return Impossibility{Impossibility::TooManyMarks, other(starter), -lead};

    const std::optional<Mark> winner = board.winner();
    for (const Line &line : board.winningLines()) {
        if (board.at(line.front()) != winner)
            return Impossibility{Impossibility::BothHaveALine};
    }
    // The winner must have moved last. Two lines of one player need no check of their own: five
    // marks can make two only with a cell in common, which may have been the last move.
    if (winner == board.turn())
        return Impossibility{Impossibility::PlayedOnAfterWin, *winner};
    return std::nullopt;
}

std::optional<Mark> evidentStarter(const Board &board)
{
    if (board.countOf(Mark::X) > board.countOf(Mark::O))
        return Mark::X;
    if (board.countOf(Mark::O) > board.countOf(Mark::X))
        return Mark::O;
    // Both have moved equally often, so a winner, who moved last, did not start.
    if (const std::optional<Mark> winner = board.winner())
        return other(*winner);
    return std::nullopt;
}
