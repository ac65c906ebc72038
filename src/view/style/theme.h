#pragma once

#include "model/storage/settings.h"

void useTheme(Theme theme);
void useIcon();
