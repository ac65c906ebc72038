#pragma once

#include "model/gamemodel.h"
#include "model/textutils.h"

#include <QPointer>

class BoardView;
class ScreenReader;
class SoundEffects;

// The answer to a click or a key that changes nothing on the board, such as a refused move. It is
// spoken, and shown until something else happens.
class Feedback : public QObject
{
    Q_OBJECT

public:
    Feedback(BoardView &board, ScreenReader &screenReader, SoundEffects &soundEffects,
             QObject *parent);

    void setModel(const GameModel *model);
    void show(const LazyText &message);
    void refuse(const LazyText &why); // the same, with a sound
    void clear() { m_message = {}; }
    QString text() const { return m_message ? m_message() : QString(); }

signals:
    void changed();

private:
    void clearMessage();
    void refuseMove(Refusal reason, Cell cell);
    QString toText(Refusal reason, Cell cell) const;

    const BoardView &m_board;
    ScreenReader &m_screenReader;
    SoundEffects &m_soundEffects;
    QPointer<const GameModel> m_model;
    LazyText m_message;
};
