#pragma once

enum class Theme { System, Light, Dark };

void useTheme(Theme theme);
