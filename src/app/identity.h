#pragma once

#include <QString>

// Tells Qt the program's name and version. The paths below depend on it.
void nameTheProgram();

QString savePath();
QString preferencesPath();
