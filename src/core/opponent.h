#pragma once

#include "core/choosing.h"

enum class Opponent { Human, Beginner, Easy, Medium, Hard, Perfect };
inline constexpr std::array allOpponents{Opponent::Human,  Opponent::Beginner, Opponent::Easy,
                                         Opponent::Medium, Opponent::Hard,     Opponent::Perfect};
inline constexpr std::array allLevels{Opponent::Beginner, Opponent::Easy, Opponent::Medium,
                                      Opponent::Hard, Opponent::Perfect};

// The moves that the computer might make at that level, each as likely as the next.
Cells candidateMoves(Opponent level, const Board &board);
Cell chooseMove(Opponent level, const Board &board, Random &random);
