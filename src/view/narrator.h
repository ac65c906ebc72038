#pragma once

#include "view/screens/screenstate.h"

#include <QObject>
#include <QPointer>

class BoardView;
class GameModel;
class ScreenReader;

// Describes the current game through the screen reader.
class Narrator : public QObject
{
    Q_OBJECT

public:
    Narrator(BoardView &board, ScreenReader &screenReader, QObject *parent);

    void setModel(const GameModel *model);
    // Stores the state, and speaks the parts that narration selects.
    void setState(const ScreenState &state, Narration narration);
    // Speaks the lead, then the board and the status.
    void introduce(const QString &heading);
    // The board, the last move, the turn and the score.
    QString gameDescription() const;

private:
    QString toText(Narration narration) const;
    QString screenDescription() const;
    QString coach() const;
    QString status() const;
    QString boardText() const;
    QString spokenMove(Cell cell) const;
    void announceMove(Cell cell, Mark mark);
    void announce(const QString &event);

    const BoardView &m_board;
    ScreenReader &m_screenReader;
    QPointer<const GameModel> m_model;
    ScreenState m_state;
};
