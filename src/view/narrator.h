#pragma once

#include "view/screens/scene.h"

#include <QObject>

class BoardView;
class ScreenReader;

// Tells the story of the game on show, for someone who cannot see it.
class Narrator : public QObject
{
    Q_OBJECT

public:
    Narrator(const BoardView &board, ScreenReader &screenReader, QObject *parent);

    void setModel(const GameModel *model);
    // Takes note of the new scene, and tells that much of it.
    void follow(const Scene &scene, Narration narration);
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
    void tellScore();
    void tell(const QString &event);

    const BoardView &m_board;
    ScreenReader &m_screenReader;
    const GameModel *m_model = nullptr;
    Scene m_scene;
};
