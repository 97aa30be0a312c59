/* What generating and judging platform levels share. */
#pragma once

#include "generate/designer.h"

/* Draws terrain over all of `grid`: rolling ground with pits, storeys of ledges, and ladders.
 * `ruggedness`, from 0 to 100, trades ladders for walls and wide gaps, so that the brothers'
 * ranges differ more. */
void landscape_draw(struct grid *grid, int ruggedness, struct rng *rng);

/* "three", for a count of brothers or goals. */
const char *platform_count_word(int count);
