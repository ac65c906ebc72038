#pragma once

#include <QString>

// When two come at the same moment, only the later one in this list is played.
enum class Sound { X, O, Refusal, Win, Loss, Draw, RightAnswer, Star, Fanfare };

QString fileOf(Sound sound);

// Plays through the system's own small player: Qt Multimedia would bring several libraries and
// 5 MiB along. It returns at once and, with no sound device, does nothing.
// Each system has a file of its own for this function.
void playSound(Sound sound);
