#pragma once

#include "model/computerplayer.h"
#include "model/gamemodel.h"
#include "model/storage/storage.h"

// The games that count: one after another against the chosen opponent, scored and saved.
class Match : public QObject
{
    Q_OBJECT

public:
    // Resumes the saved game.
    Match(const QString &savePath, int delayMs, quint32 seed);

    GameModel &game() { return m_game; }
    ComputerPlayer &computer() { return m_computer; }
    Storage &storage() { return m_storage; }
    Random &random() { return m_random; }

    Opponent opponent() const { return m_opponent; }
    Side side() const { return m_side; }
    // Starts a new game, unless neither differs from the present choice.
    void choose(Opponent opponent, Side side);
    void startNextGame();

    Score score() const;
    void resetScore();

private:
    std::optional<Mark> computerMark() const;
    void save();

    Storage m_storage;
    Random m_random;
    GameModel m_game;
    ComputerPlayer m_computer;
    Opponent m_opponent = Opponent::Human;
    Side m_side = Side::X;
    Mark m_player = Mark::X;
};
