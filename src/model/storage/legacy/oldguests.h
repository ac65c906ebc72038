#pragma once

#include "model/storage/legacy/upgrade.h"

// Up to format 6, a guest was only "the first" or "the second". These words stood for them in a
// seat or an unfinished game, and a player record had "1" or "2" as its guest.
inline constexpr QLatin1StringView oldFirstGuest("guest1");
inline constexpr QLatin1StringView oldSecondGuest("guest2");

// The guests of formats 1 to 4 have no player ids. At first each gets one that is the same on every
// computer, and format 5 stored it so. This gives each one that is made from what they have earned.
// So the guests of two files are the same people only if the files say the same of them.
void giveOldGuestsIdsOfTheirOwn(SaveData &data, Table<OldRestart> &restarts);

// Makes one guest of all the file's first guests, and another of its second guests.
void joinNumberedGuests(SaveData &data);
