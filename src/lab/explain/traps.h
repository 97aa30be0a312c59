/* Traps: the cells that a brother can reach, but from which a goal is lost. */
#pragma once

#include "model/puzzle.h"

/* False for mazes, whose walker has no choices to regret. */
bool traps_exist_in(const struct puzzle *puzzle);

/* For every cell, whether it is a trap for the run's brother and goal. Takes linear time. The
 * caller frees the array. */
bool *traps_find(const struct level *level, const struct run *run, struct error *error);
