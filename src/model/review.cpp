#include "model/review.h"

#include <algorithm>

Review::Review(const Cells &moves, std::optional<Mark> computer)
    : m_moves(moves)
    , m_computer(computer)
    , m_verdicts(judgeGame(moves))
{
    goTo(moveOfNote().value_or(0));
}

// The first mistake or, failing that, the first slow win.
std::optional<int> Review::moveOfNote() const
{
    std::optional<int> slowWin;
    for (int move = 0; move < std::ssize(m_verdicts); ++move) {
        if (m_verdicts[move].isMistake())
            return move;
        if (m_verdicts[move].kind == Verdict::WinsLate && !slowWin)
            slowWin = move;
    }
    return slowWin;
}

Cells Review::retryStart() const
{
    return withoutLast(m_game.moves());
}

void Review::goTo(int index)
{
    const int count = std::clamp(index + 1, 1, static_cast<int>(m_moves.size()));
    m_game.resume(Cells(m_moves.begin(), m_moves.begin() + count), m_computer);
}
