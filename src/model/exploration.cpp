#include "model/exploration.h"

#include <algorithm>

Exploration::Exploration()
{
    connect(&m_game, &GameModel::changed, this, &Exploration::onGameChanged);
}

// A new move replaces those that had been taken back.
void Exploration::onGameChanged()
{
    const qsizetype onBoard = std::ssize(m_game.moves());
    if (onBoard > m_shown)
        m_furthest = m_game.position();
    m_shown = onBoard;
    emit changed();
}

void Exploration::load(const State &state, std::optional<Mark> computer)
{
    m_furthest = state.furthest;
    m_shown = std::clamp<qsizetype>(state.shown, 0, std::ssize(m_furthest.moves));
    Position visible = m_furthest;
    visible.moves.resize(m_shown);
    m_game.resumeAt(visible, computer);
}

bool Exploration::canStep(int moves) const
{
    return m_shown + moves >= 0 && m_shown + moves <= std::ssize(m_furthest.moves);
}

void Exploration::step(int moves)
{
    load({m_furthest, m_shown + moves}, m_game.computer());
}

QString Exploration::toText(const Impossibility &why)
{
    const QString mark = why.mark == Mark::X ? QStringLiteral("X") : QStringLiteral("O");
    switch (why.kind) {
    case Impossibility::TooManyMarks:
        if (why.surplus == 1)
            return tr("%1 has one mark too many.").arg(mark);
        return tr("%1 has %n marks too many.", nullptr, why.surplus).arg(mark);
    case Impossibility::BothHaveALine:
        return tr("Both have a line, but the game ends with the first.");
    case Impossibility::PlayedOnAfterWin:
        return tr("Play went on after %1 had won.").arg(mark);
    }
    Q_UNREACHABLE();
}
