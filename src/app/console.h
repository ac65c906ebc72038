#pragma once

#include <QString>

// Prints a one-line error and exits.
[[noreturn]] void exitWithError(const QString &message, int status);

// Qt aborts if there is no display. Call this just before creating the QApplication, to exit with a
// clear message instead.
void explainIfThereIsNoDisplay(const QString &language);
