#pragma once

#include "view/style/desktop.h"

// For the whole program. System leaves the desktop's own palette alone if it is as the desktop
// wishes; on GNOME, Qt's is light whatever the wish.
void useTheme(Theme theme, const Desktop &desktop);
void useIcon();
