#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

enum class Mark { X, O };

constexpr Mark other(Mark mark)
{
    return mark == Mark::X ? Mark::O : Mark::X;
}

// Cells are numbered in reading order:   1 2 3
//                                        4 5 6
//                                        7 8 9
using Cell = int;
using Cells = std::vector<Cell>;
inline constexpr std::array<Cell, 9> allCells{1, 2, 3, 4, 5, 6, 7, 8, 9};

constexpr bool isCell(int number)
{
    return number >= 1 && number <= 9;
}

inline Cells withoutLast(Cells moves)
{
    moves.pop_back();
    return moves;
}

// Every way to win.
using Line = std::array<Cell, 3>;
// clang-format off
inline constexpr std::array<Line, 8> allLines{{
    {1, 2, 3}, {4, 5, 6}, {7, 8, 9}, // rows
    {1, 4, 7}, {2, 5, 8}, {3, 6, 9}, // columns
    {1, 5, 9}, {3, 5, 7},            // diagonals
}};
// clang-format on

enum class Outcome { Open, XWins, OWins, Draw };

// One position. A board never changes: playing a move gives a new one.
class Board
{
public:
    // Returns nullopt if a move is illegal.
    static std::optional<Board> fromMoves(const Cells &moves);
    // Reads a board written as "XXO/OX./O..". Returns nullopt if no game can reach it.
    static std::optional<Board> fromText(std::string_view text);
    std::string toText() const;
    // A number below codeCount that no other board has.
    static constexpr int codeCount = 2 * 19'683; // two starters, and three states for each cell
    int code() const;

    std::optional<Mark> at(Cell cell) const { return m_marks.at(cell - 1); }
    Cells emptyCells() const;
    int countOf(Mark mark) const;
    int moveCount() const;
    Mark starter() const { return m_starter; }
    Mark turn() const;

    // Its three cells are all the same, and are not empty.
    bool isComplete(const Line &line) const;
    // One move can complete two lines.
    std::vector<Line> winningLines() const;
    std::optional<Mark> winner() const;
    Outcome outcome() const;
    bool isOver() const { return outcome() != Outcome::Open; }

    bool canPlay(Cell cell) const;
    Board after(Cell cell) const;

    // For setting up a board by hand. The result may be one that no game can reach.
    Board with(Cell cell, std::optional<Mark> mark) const;
    Board startedBy(Mark mark) const;

    bool operator==(const Board &) const = default;

private:
    std::array<std::optional<Mark>, 9> m_marks;
    Mark m_starter = Mark::X; // O only on a board that was pasted or set up
};

// A starting board and the moves played from it.
struct Position
{
    Board start = {}; // empty, unless it was set up and the order of its marks is unknown
    Cells moves = {};

    Board board() const;
    bool startsFromEmptyBoard() const { return start == Board(); }
    bool operator==(const Position &) const = default;
};

// Why no game can reach a board.
struct Impossibility
{
    enum Kind { TooManyMarks, BothHaveALine, PlayedOnAfterWin };

    Kind kind;
    Mark mark = Mark::X; // who has too many, or who had won
    int surplus = 0;

    bool operator==(const Impossibility &) const = default;
};

std::optional<Impossibility> whyImpossible(const Board &board);
// Who must have started, judging by the marks. Returns nullopt if it could be either.
std::optional<Mark> evidentStarter(const Board &board);
