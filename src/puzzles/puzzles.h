/* The puzzles that Hedgehop knows. */
#pragma once

#include "model/puzzle.h"

extern const struct puzzle platform_puzzle, maze_puzzle;
extern const struct puzzle *const puzzles[PUZZLE_COUNT];

/* NULL when no puzzle has that name. */
const struct puzzle *puzzle_named(const char *name);
