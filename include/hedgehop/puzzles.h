/* The contests' puzzles by name, for programs that use the library. */
#pragma once

#include "hedgehop/puzzle.h"

extern const struct puzzle platform_puzzle, maze_puzzle;
extern const struct puzzle *const puzzles[PUZZLE_COUNT];
