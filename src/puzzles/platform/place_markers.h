/* Puts the brothers and goals on bare terrain so that the level has a given answer. */
#pragma once

#include "base/rng.h"
#include "puzzles/platform/platform.h"

enum { CASTING_FAILED = -1 };

/* `merit` is about the fewest moves that any goal takes. With CASTING_FAILED no such places were
 * found, and the grid is unchanged. */
bool casting_place(struct grid *grid, const struct platform_answer *answer, struct rng *rng,
                   int *merit, struct error *error);
