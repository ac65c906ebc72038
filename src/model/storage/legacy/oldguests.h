#pragma once

#include "model/storage/legacy/upgrade.h"

// Up to format 6, a guest was only "the first" or "the second". These words stood for them in a
// seat or an unfinished game, and a player record had "1" or "2" as its guest.
inline constexpr QLatin1StringView oldFirstGuest("guest1");
inline constexpr QLatin1StringView oldSecondGuest("guest2");

// The guests of formats 1 to 4 have no ids. Each first gets one that is the same on every computer,
// which format 5 stored. This replaces it with one computed from their results, so guests in two
// files are the same person only if their results match.
void giveOldGuestsIdsOfTheirOwn(SaveData &data, Table<OldRestart> &restarts);

// Makes one guest of all the file's first guests, and another of its second guests.
void joinNumberedGuests(SaveData &data);
