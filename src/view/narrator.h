#pragma once

#include "view/screens/screenstate.h"

#include <QObject>
#include <QPointer>

class BoardView;
class GameModel;
class ScreenReader;

// Tells the story of the game on show, for someone who cannot see it.
class Narrator : public QObject
{
    Q_OBJECT

public:
    Narrator(BoardView &board, ScreenReader &screenReader, QObject *parent);

    void setModel(const GameModel *model);
    // Remembers the new state, and speaks that much of it.
    void setState(const ScreenState &state, Narration narration);
    // Says how the game stands, after those words.
    void introduce(const QString &lead);
    // The board, the last move, the turn and the score.
    QString wholeGame() const;

private:
    QString toText(Narration narration) const;
    QString everything() const;
    QString status() const;
    QString boardText() const;
    QString spokenMove(Cell cell) const;
    void tellMove(Cell cell, Mark mark);
    void tell(const QString &event);

    const BoardView &m_board;
    ScreenReader &m_screenReader;
    QPointer<const GameModel> m_model;
    ScreenState m_state;
};
