#pragma once

#include "core/board.h"

#include <QObject>

enum class Refusal { NoSuchCell, CellTaken, GameOver };

// One game. The list of moves is all that it remembers: the board, the turn and the outcome
// are worked out from that list.
class GameModel : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    const Cells &moves() const { return m_moves; }
    Board board() const;
    std::optional<Cell> lastMove() const;

    // Plays for whoever is to move, or refuses and returns false.
    bool play(Cell cell);
    void restart();

signals:
    // A move emits changed, then moved, then either turnChanged or finished.
    void changed();
    void moved(Cell cell, Mark mark);
    void turnChanged(Mark mark);
    void finished(Outcome outcome);
    void refused(Refusal reason, Cell cell);
    void restarted();

private:
    std::optional<Refusal> objectionTo(Cell cell) const;
    void place(Cell cell);

    Cells m_moves;
};
