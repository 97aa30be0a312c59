/* The terrain of a platform level: rolling ground with pits, storeys of ledges, and ladders. */
#pragma once

#include "base/rng.h"
#include "hedgehop/grid.h"

/* Draws over all of `grid`. `ruggedness`, from 0 to 100, trades ladders for walls and wide gaps,
 * so that the brothers' ranges differ more. */
void landscape_draw(struct grid *grid, int ruggedness, struct rng *rng);
