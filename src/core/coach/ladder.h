#pragma once

#include "core/board.h"

// The ladder is five rules (rungs) that a child can remember: use the first one that applies.
// Followed from the first move, it never loses.
enum class Rung { Win, Block, Centre, Side, Corner };

// Highest priority first, as the window also shows them. The order matters: with Corner above Side,
// the ladder loses.
inline constexpr std::array allRungs{Rung::Win, Rung::Block, Rung::Centre, Rung::Side,
                                     Rung::Corner};

// The moves that one rung allows. Empty if it does not apply.
Cells movesOnRung(Rung rung, const Board &board);

struct Advice
{
    std::optional<Rung> rung; // with none, any move will do
    Cells moves;
};

Advice ladderAdvice(const Board &board);
// The rung that applies, or nullopt if its move loses, which can happen after an off-ladder move.
std::optional<Rung> safeRung(const Board &board);
