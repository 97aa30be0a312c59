/* The difference between two grids of one size. Applied to either, it gives the other. */
#pragma once

#include "hedgehop/grid.h"

struct patch {
    struct patch_run *runs;
    size_t count;
};

/* Compares the cells with indexes from `first` up to `end`. False when the patch would be larger
 * than a whole grid, or memory runs out; there is then nothing to free. */
bool patch_create(struct patch *patch, const struct grid *a, const struct grid *b, size_t first,
                  size_t end);
void patch_apply(const struct patch *patch, struct grid *grid);
void patch_free(struct patch *patch);
