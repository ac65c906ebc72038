#pragma once

#include "model/storage/jsonpart.h"
#include "model/storage/progress.h"

#include <QJsonObject>

// The two sections of the saved file that are about learning: "practice" and "course".

Progress readProgress(const JsonPart &root);
void writeProgress(const Progress &progress, QJsonObject &root);
