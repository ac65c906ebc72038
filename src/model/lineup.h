#pragma once

#include "core/opponent.h"

#include <QString>

// The two player positions. Only the left player plays the computer or takes lessons.
enum class Seat { Left, Right };

constexpr Seat other(Seat seat)
{
    return seat == Seat::Left ? Seat::Right : Seat::Left;
}

// Which mark a person takes against the computer.
enum class PlayAs { X, O, Swap };
inline constexpr std::array allPlayAsChoices{PlayAs::X, PlayAs::O, PlayAs::Swap};

// The settings for scored games.
struct MatchSettings
{
    Opponent opponent = Opponent::Human;
    PlayAs playAs = PlayAs::X;
    bool swapsMarks = false; // two people take turns to start
    Mark leftMark = Mark::X; // in the current game

    // Whether the players swap marks after each game.
    bool takesTurns() const
    {
        return opponent == Opponent::Human ? swapsMarks : playAs == PlayAs::Swap;
    }
    bool operator==(const MatchSettings &) const = default;
};

// The first person is on the left. A guest's name is empty.
struct PlayerNames
{
    QString first = {};
    QString second = {};

    bool operator==(const PlayerNames &) const = default;
};

// Who plays which mark in one game, as far as the window needs to know.
struct Lineup
{
    std::optional<Mark> computer = {};
    Mark first = Mark::X; // the first person's
    bool swapsMarks = false;
    PlayerNames names = {};
    Opponent level = Opponent::Human; // stays so in lessons, where the computer has no character

    QString nameOf(Mark mark) const
    {
        if (mark == computer)
            return {};
        return mark == first ? names.first : names.second;
    }
    bool operator==(const Lineup &) const = default;
};

// Between two people, the wins and losses are the first person's.
struct Score
{
    qint64 wins = 0;
    qint64 losses = 0;
    qint64 draws = 0;

    qint64 games() const { return wins + losses + draws; }
    bool isEmpty() const { return games() == 0; }
    bool operator==(const Score &) const = default;
};
