/* Where a brother can get to in a small level, under any rules that a file can hold and any
 * habits of moves and footing. The level is one machine word, a bit for each cell, which makes this
 * several times quicker than search.h. */
#pragma once

#include "puzzles/platform/rules.h"

/* Bit i stands for the cell with grid_index() i. */
typedef uint64_t cell_set;

enum { SMALL_REACH_MOST_CELLS = 63 };

/* The cells in which he would collect a goal. */
cell_set small_reach(const struct platform_rules *rules, const struct grid *grid, int brother);
