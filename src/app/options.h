#pragma once

#include "model/lineup.h"

struct Options
{
    QString language;
    std::optional<Opponent> opponent;
    std::optional<PlayAs> playAs;
    int delayMs = 400;
    quint32 seed = 0;
};

// Needs no QApplication, so --help, --version and errors work without a display. In those cases it
// prints a message and exits.
Options readOptions(int argc, char **argv);
