#pragma once

#include "model/storage/settings.h"

class Desktop;

// Makes Fusion the style on every system, unless the -style option names another. Call it before
// the QApplication is made.
void chooseStyle();

// Gives the whole program that theme's palette.
void useTheme(Theme theme, const Desktop &desktop);
