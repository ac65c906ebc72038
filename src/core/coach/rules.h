#pragma once

#include "core/board.h"

// Rules that a person can carry to a game on paper, for when there is nothing to win or block.
// No move that a rule names ever loses, and between them the rules answer every trap.
enum class Rule {
    Centre,       // early on, answer a corner or a side with the centre
    Corner,       // if they hold the centre, take a corner
    Side,         // if they hold opposite corners around your centre, take a side
    Fork,         // if you can make a fork, make it
    OneForkCell,  // if they could fork in just one cell, take it
    TwoForkCells, // if in two, take either, unless both are in line with a mark of yours
};
inline constexpr std::array allRules{Rule::Centre, Rule::Corner,      Rule::Side,
                                     Rule::Fork,   Rule::OneForkCell, Rule::TwoForkCells};

// Gives none if the rule does not apply.
Cells movesByRule(Rule rule, const Board &board);
// The first rule that applies, and the first that names that move.
std::optional<Rule> ruleFor(const Board &board);
std::optional<Rule> ruleFor(const Board &board, Cell move);
