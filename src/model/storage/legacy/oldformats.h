#pragma once

#include "model/storage/jsonpart.h"
#include "model/storage/records.h"

// Turns a file of format 1, 2, 3 or 4 into records. Nothing else knows those formats.
SaveData readOldFormat(const JsonPart &root);
