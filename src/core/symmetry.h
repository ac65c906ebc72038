#pragma once

#include "core/board.h"

// A square can be laid down in eight ways: four quarter turns, each with or without a mirror.
inline constexpr int symmetryCount = 8;

Cells transformed(Cells moves, int symmetry);
// The same text for a position and for all of its rotations and reflections.
std::string shapeOf(const Cells &moves);
