/* Opens entrances in the rim of a maze so that it has a given answer. */
#pragma once

#include "base/rng.h"
#include "puzzles/maze/maze.h"

/* The rim must be unbroken, and the paths connected. It comes as near to the answer as it can,
 * with at least one entrance; `found` may be negative for any number. `blocked` counts those that
 * it had to put in front of a hedge. */
bool doors_open(struct grid *grid, struct maze_answer wanted, struct rng *rng, int *blocked,
                struct error *error);
