#pragma once

#include "model/storage/preferences.h"

void useTheme(Theme theme);
void useIcon();
