#pragma once

#include "model/gamemodel.h"
#include "view/sound/sound.h"

#include <QPointer>
#include <QTimer>

class Settings;

// Chooses the sound for each event in the current game.
class SoundEffects : public QObject
{
    Q_OBJECT

public:
    SoundEffects(const Settings &settings, QObject *parent);

    void setModel(const GameModel *model);
    void queue(Sound sound);

signals:
    // main() connects this to playSound(), and so the tests stay silent.
    void soundRequested(Sound sound);

private:
    void queueOutcomeSound();

    const Settings &m_settings;
    QPointer<const GameModel> m_model;
    Sound m_next = Sound::X;
    QTimer m_timer;
};
