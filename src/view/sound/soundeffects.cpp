#include "view/sound/soundeffects.h"

#include "model/storage/settings.h"

SoundEffects::SoundEffects(const Settings &settings, QObject *parent)
    : QObject(parent)
    , m_settings(settings)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] { emit soundRequested(m_next); });
}

void SoundEffects::setModel(const GameModel *model)
{
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    connect(model, &GameModel::moved, this,
            [this](Cell, Mark mark) { queue(mark == Mark::X ? Sound::X : Sound::O); });
    connect(model, &GameModel::finished, this, &SoundEffects::queueOutcomeSound);
}

void SoundEffects::queueOutcomeSound()
{
    if (const std::optional<Mark> winner = m_model->board().winner())
        queue(winner == m_model->computer() ? Sound::Loss : Sound::Win);
    else
        queue(Sound::Draw);
}

void SoundEffects::queue(Sound sound)
{
    if (!m_settings.hasSound())
        return;
    m_next = m_timer.isActive() ? std::max(m_next, sound) : sound;
    m_timer.start(0);
}
