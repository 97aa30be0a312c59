/* Searches run backward: from where can an actor still get to a goal? Each gives an array with an
 * entry for every cell, which the caller frees. */
#pragma once

#include "base/progress.h"
#include "hedgehop/puzzle.h"
#include "puzzles/maze/rules.h"
#include "puzzles/platform/rules.h"

/* The fewest moves that take `brother` to `target`, a free cell or NOWHERE; or DISTANCE_NONE.
 * Being cancelled is a failure. */
int32_t *leads_to_cell(const struct grid *grid, enum brother brother, struct point target,
                       const struct progress *progress, struct error *error);

/* The fewest steps to any cell of `cross` for a walker who goes as he likes, or DISTANCE_NONE.
 * An entrance would end his walk, so no way leads through one. */
int32_t *leads_by_any_path(const struct grid *grid, const struct sight *cross, struct error *error);

/* A bit for each enum direction: whether a walker who has stepped into the cell that way, and keeps
 * to the rule, goes on to see the goal. */
uint8_t *leads_to_sight(const struct grid *grid, struct error *error);
