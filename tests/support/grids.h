/* Grids for tests. The caller frees them with grid_free(). */
#pragma once

#include "base/rng.h"
#include "hedgehop/puzzle.h"

/* From rows of equal length joined by '/' or newlines: grid_of("h.C/===").  */
struct grid grid_of(const char *rows);
/* The sample level of the contest's statement. */
struct grid sample_level(void);

/* Legal cases of random terrain. A level needs 6 cells, a maze 3 a side. */
struct grid random_level(struct rng *rng, int width, int height);
struct grid random_maze(struct rng *rng, int width, int height);
