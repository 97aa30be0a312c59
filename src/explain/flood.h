/* Which cells of a grid hang together, whatever the moves. */
#pragma once

#include "hedgehop/puzzle.h"

/* For every cell, whether it is joined to the open cell `from` by open cells, side to side. The
 * caller frees the array. */
uint8_t *flood_open(const struct level *level, struct point from, struct error *error);
/* The same for the wall at `from`. Walls are joined at their corners too. */
uint8_t *flood_walls(const struct level *level, struct point from, struct error *error);
