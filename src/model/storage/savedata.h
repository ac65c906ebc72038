#pragma once

#include "core/opponent.h"

#include <QStringList>

#include <set>

// Everything that is kept from one run to the next.

enum class Side { X, O, Swap };

// The words for these in the saved file and on the command line, in the order of each enum.
QStringList opponentKeys();
QStringList sideKeys();
QStringList markKeys();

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

struct SaveData
{
    SavedGame game;
    std::array<Score, 5> scores;
    Progress progress;

    Score &scoreAgainst(Opponent opponent) { return scores.at(static_cast<size_t>(opponent)); }
    bool operator==(const SaveData &) const = default;
};
