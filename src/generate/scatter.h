/* Random cells and changes, with no thought for looks. */
#pragma once

#include "base/rng.h"
#include "hedgehop/puzzle.h"

struct point scatter_point(struct rng *rng, const struct grid *grid);
/* Fills `order` with the numbers below `count`, shuffled. */
void scatter_order(struct rng *rng, int *order, int count);

/* Draws a legal case over all of `grid`, which is large enough for one. */
void scatter_case(const struct puzzle *puzzle, struct rng *rng, struct grid *grid);
/* Makes a legal case of any shape and at most SMALL_CASE_CELLS cells, which the caller frees. */
bool scatter_small_case(const struct puzzle *puzzle, struct rng *rng, struct grid *grid,
                        struct error *error);
/* Moves a marker or changes a tile. The case need not stay legal. */
void scatter_nudge(const struct puzzle *puzzle, struct rng *rng, struct grid *grid);

/* Whether a cell holds terrain, and no marker. */
bool tile_is_terrain(const struct puzzle *puzzle, char symbol);
