#pragma once

#include "core/board.h"

#include <QObject>

enum class Refusal { NoSuchCell, CellTaken, GameOver, ComputersTurn };

// One game. It remembers the list of moves, and works out the board, the turn and the outcome
// from that list.
class GameModel : public QObject
{
    Q_OBJECT // asks Qt to write the bodies of the signals that are declared below

        public : using QObject::QObject;

    const Cells &moves() const { return m_moves; }
    Position position() const { return {m_start, m_moves}; }
    Board board() const;
    Board boardBeforeLastMove() const;
    std::optional<Cell> lastMove() const;

    // Which mark the computer plays, if it plays at all.
    std::optional<Mark> computer() const { return m_computerMark; }
    bool isComputersTurn() const;

    // Plays for the person who is to move, or refuses and returns false.
    bool play(Cell cell);
    void playForComputer(Cell cell);

    // Goes back to a person's previous turn. A finished game cannot be undone.
    bool canUndo() const;
    void undo();

    // Both empty the board. restart() keeps the computer's mark.
    void restart();
    void restartAgainst(std::optional<Mark> computer);
    // Loads a game in progress. No move is played, so it emits only changed and resumed.
    void resume(const Cells &moves, std::optional<Mark> computer = std::nullopt);
    // The same, for a game that may have started from a board that was set up.
    void resumeAt(const Position &position, std::optional<Mark> computer = std::nullopt);

signals:
    // A move emits changed, then moved, then either turnChanged or finished.
    void changed();
    void moved(Cell cell, Mark mark);
    void turnChanged(Mark mark);
    void finished(Outcome outcome);
    void refused(Refusal reason, Cell cell);
    void restarted();
    void undone();
    void resumed();

private:
    std::optional<Refusal> whyRefused(Cell cell) const;
    void place(Cell cell);

    Board m_start; // empty, in any usual game
    Cells m_moves;
    std::optional<Mark> m_computerMark;
};
