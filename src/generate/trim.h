/* The changes that make a case smaller or plainer. */
#pragma once

#include "hedgehop/puzzle.h"

/* Some neighbouring rows, or columns. */
struct band {
    bool of_rows;
    int first, count;
};

/* Makes `smaller`, which the caller frees: the grid without the band, which leaves at least the
 * puzzle's least side. If that alone is no legal case, the markers that were in the band move to
 * the nearest cells and a maze gets its rim back. Even so it need not be legal. */
bool trim_band(const struct puzzle *puzzle, const struct grid *grid, struct band band,
               struct grid *smaller, struct error *error);

/* Makes each tile in the square one step plainer: clear where that is allowed, or with `filling`
 * a wall in place of a ladder or an entrance. */
void trim_tiles(const struct puzzle *puzzle, struct grid *grid, struct point corner, int side,
                bool filling);
