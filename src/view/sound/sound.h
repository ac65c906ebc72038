#pragma once

#include <QString>

// When two come at the same moment, only the later one in this list is played.
enum class Sound { X, O, Refusal, Win, Loss, Draw, RightAnswer, Star, Fanfare };

QString fileOf(Sound sound);

// Uses the system's own sound API, since Qt Multimedia would add several libraries and 5 MiB. It
// returns at once, and does nothing without a sound device. Each platform implements it in its own
// file.
void playSound(Sound sound);
