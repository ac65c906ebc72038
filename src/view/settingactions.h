#pragma once

#include "model/storage/settings.h"

class QAction;
class QMenu;

// An action only shows a setting, and asks to change it. Settings holds it.

void bindSwitch(QAction *action, Settings &settings, bool Preferences::*isOn);
void bindThemes(const QList<std::pair<QAction *, Theme>> &choices, Settings &settings);
// Adds an item for each language, after the one that follows the desktop.
void bindLanguages(QMenu *menu, QAction *system, Settings &settings);
