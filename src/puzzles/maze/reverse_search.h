/* Searches run backward: from where can the walker still come to see the goal? Each gives an array
 * with an entry for every cell, which the caller frees. */
#pragma once

#include "puzzles/maze/rules.h"

/* The fewest steps to any cell of `cross` for a walker who goes as he likes, or DISTANCE_NONE.
 * An entrance would end his walk, so no way leads through one. */
int32_t *maze_distances_to(const struct grid *grid, const struct sight *cross, struct error *error);

/* A bit for each enum direction: whether a walker who has stepped into the cell that way, and keeps
 * to the rule, goes on to see the goal. */
uint8_t *maze_winning_headings(const struct level *level, struct error *error);
