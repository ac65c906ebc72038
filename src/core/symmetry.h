#pragma once

#include "core/board.h"

#include <set>

// A square has eight symmetries: four rotations, each with or without a reflection.
inline constexpr int symmetryCount = 8;

Board transformed(const Board &board, int symmetry);

// A shape is the same text for a board and for all of its rotations and reflections.
using Shape = std::string;
using Shapes = std::set<Shape>;
Shape shapeOf(const Board &board);
