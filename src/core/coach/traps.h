#pragma once

#include "core/coach/lessons.h"

// Someone who takes every win and blocks every threat can make a first losing move in only a few
// positions. Whoever gets through all of these never loses.
std::vector<Task> findTraps();
