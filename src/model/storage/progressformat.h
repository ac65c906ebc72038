#pragma once

#include "model/storage/jsonpart.h"
#include "model/storage/savedata.h"

#include <QJsonObject>

// The section of the saved file that is about the lessons.

Progress readProgress(const JsonPart &json);
QJsonObject writeProgress(const Progress &progress);
