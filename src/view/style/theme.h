#pragma once

#include "model/storage/settings.h"

class Desktop;

// Makes Fusion the style on every system, unless the -style option names another. Call it before
// the QApplication is made.
void chooseStyle();

// Puts the game's own look for Qt's controls on top of that style. This resets their fonts.
void addControlStyle();

// Gives the whole program that theme's palette.
void useTheme(Theme theme, const Desktop &desktop);
