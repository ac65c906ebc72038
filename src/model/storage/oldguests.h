#pragma once

#include "model/storage/records.h"

// The guests of formats 1 to 4 have no ids in the file, and no names to make ids from.

// At first each gets an id that is the same on every computer, and format 5 stored it so. This
// gives each one that is made from what they have earned. So the guests of two files are the same
// people only if the files say the same of them.
void giveOldGuestsIdsOfTheirOwn(SaveData &data);
// For an old file that is added to a save with guests of its own. Its guests may be other people,
// so they get names, and their totals are kept apart until someone joins them.
void nameUnknownGuests(SaveData &oldFile, const SaveData &known);
