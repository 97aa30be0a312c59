/* Searches run backward: from where can an actor still get to a goal? */
#pragma once

#include "model/puzzle.h"
#include "puzzles/maze/rules.h"
#include "puzzles/platform/rules.h"

/* For every cell, the fewest moves that take `brother` from it to `target`, or DISTANCE_NONE.
 * `target` is a free cell or NOWHERE. The caller frees the array. */
int32_t *leads_to_cell(const struct grid *grid, enum brother brother, struct point target,
                       struct error *error);

/* For every cell of a maze, a bit for each enum direction: whether a walker who has stepped into
 * it that way goes on to see the goal. The caller frees the array. */
uint8_t *leads_to_sight(const struct grid *grid, struct error *error);
