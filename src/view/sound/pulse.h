#pragma once

#include <QByteArray>

// Plays 16-bit mono samples at 22,050 Hz through PulseAudio, or through PipeWire, which answers
// the same calls. The library is loaded at the first sound, if the system has it.
void playThroughPulse(const QByteArray &samples);
