#pragma once

#include "core/opponent.h"

#include <map>
#include <set>

// Everything that is kept from one run to the next.

enum class Side { X, O, Swap };
inline constexpr std::array allSides{Side::X, Side::O, Side::Swap};

// Between two people, the wins and losses are X's.
struct Score
{
    int wins = 0;
    int losses = 0;
    int draws = 0;

    void count(Outcome outcome, Mark player);
    bool operator==(const Score &) const = default;
};

struct SavedGame
{
    Opponent opponent = Opponent::Human;
    Side side = Side::X;
    Mark player = Mark::X; // which side that means in this game
    Cells moves;

    bool operator==(const SavedGame &) const = default;
};

// Tasks are named by their shape: see core/symmetry.h.
struct Progress
{
    std::set<std::string> solved;
    std::set<std::string> missed; // to be asked again

    bool operator==(const Progress &) const = default;
};

inline constexpr size_t mostUnfinishedGames = 20;

struct SaveData
{
    SaveData();

    SavedGame game;
    std::vector<SavedGame> unfinished; // games that a new one replaced, oldest first
    std::map<Opponent, Score> scores;  // one for each opponent
    Progress progress;

    bool operator==(const SaveData &) const = default;
};
