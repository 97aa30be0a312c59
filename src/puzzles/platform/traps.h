/* Traps: the cells that a brother can reach, but from which a goal is lost. */
#pragma once

#include "hedgehop/puzzle.h"

/* For every cell, whether it is a trap for the run's brother and goal. Takes linear time. A maze
 * has none, since its walker has no choices to regret. The caller frees the array. */
bool *traps_find(const struct level *level, const struct run *run, struct error *error);
