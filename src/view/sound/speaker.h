#pragma once

#include "view/sound/sound.h"

#include <QString>

// Plays through the system's own small player: Qt Multimedia would bring several libraries and
// 5 MiB along. It returns at once and, with no sound device, does nothing.
void playSound(Sound sound);

QString fileOf(Sound sound);
