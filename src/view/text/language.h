#pragma once

#include "model/languages.h"

#include <QLocale>

// The first of these tags ("ko-KR") that the game speaks, or else English.
QString firstKnownLanguage(const QStringList &tags);
// Switches the whole program at once. An empty or unknown code follows the desktop.
void useLanguage(const QString &code);
// Names the months in the language on show.
QLocale localeForDates();
