#pragma once

#include "core/notation/unreadable.h"
#include "core/numbering.h"

#include <variant>

// Positions and games as text, in UTF-8. docs/exploring.md lists what can be read.

inline constexpr size_t longestNotation = 4096; // bytes

// Three rows; then, if all the moves are known, a line with the label, a colon and those.
std::string writeNotation(const Position &position, Numbering numbering, std::string_view label);
std::variant<Position, Unreadable> readNotation(std::string_view text, Numbering numbering);
