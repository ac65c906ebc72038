#pragma once

#include "model/storage/savedata.h"

// Two windows each went on from the same base. This keeps what both of them did; where that cannot
// be, mine wins.
SaveData merged(const SaveData &base, const SaveData &mine, SaveData theirs);
