#include "model/match.h"

Match::Match(const QString &savePath, int delayMs, quint32 seed)
    : m_storage(savePath)
    , m_random(seed)
    , m_computer(m_game, delayMs, m_random)
{
    const SavedGame saved = m_storage.data().game;
    m_opponent = saved.opponent;
    m_side = saved.side;
    m_player = saved.player;
    m_computer.setLevel(m_opponent);
    m_game.resume(saved.moves, computerMark());
    if (m_game.board().isOver()) // it was counted when it ended
        startNextGame();

    // Every move, undo and restart ends in exactly one of these two signals.
    connect(&m_game, &GameModel::turnChanged, this, &Match::save);
    connect(&m_game, &GameModel::finished, this, &Match::save);
}

std::optional<Mark> Match::computerMark() const
{
    return m_opponent == Opponent::Human ? std::nullopt : std::optional(other(m_player));
}

void Match::choose(Opponent opponent, Side side)
{
    if (opponent == m_opponent && side == m_side)
        return;
    m_opponent = opponent;
    m_side = side;
    m_player = side == Side::O ? Mark::O : Mark::X;
    m_computer.setLevel(opponent);
    m_game.restartAgainst(computerMark());
}

void Match::startNextGame()
{
    if (m_side == Side::Swap && !m_game.moves().empty())
        m_player = other(m_player);
    m_game.restartAgainst(computerMark());
}

// The last move and its point are one change, so that no kill can part them.
void Match::save()
{
    const SavedGame game{m_opponent, m_side, m_player, m_game.moves()};
    const Outcome outcome = m_game.board().outcome();
    const Mark scorer = m_opponent == Opponent::Human ? Mark::X : m_player;
    m_storage.change([game, outcome, scorer](SaveData &data) {
        data.game = game;
        if (outcome != Outcome::Open)
            data.scoreAgainst(game.opponent).count(outcome, scorer);
    });
}

Score Match::score() const
{
    return m_storage.data().scoreAgainst(m_opponent);
}

void Match::resetScore()
{
    m_storage.change([opponent = m_opponent](SaveData &data) { data.scoreAgainst(opponent) = {}; });
}
