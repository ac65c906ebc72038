#pragma once

#include <QString>

#include <memory>

class QApplication;

// Prints one line for whoever started the program, and ends it.
[[noreturn]] void exitWithError(const QString &message, int status);

// Qt aborts when it cannot reach a display. This ends with one clear line instead.
std::unique_ptr<QApplication> connectToDisplay(int &argc, char **argv, const QString &language);
