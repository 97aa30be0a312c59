/* Makes a case as small and plain as it can be while it keeps some property. */
#pragma once

#include "generate/cases.h"

struct shrink_test {
    /* Sets `found` to the index of an early candidate that has the property, or to their count.
     * The case then becomes that candidate. */
    bool (*find)(void *context, const struct case_list *candidates, size_t *found,
                 struct error *error);
    void *context;
    size_t batch; /* how many candidates are worth asking about at once */
    int shakes;   /* random rearrangements to try, once no orderly change helps */
};

/* `grid` is legal and has the property, before and after. Afterwards no row or column can be
 * dropped from it. The puzzle must have an examiner. */
bool shrink_case(const struct rules *rules, struct grid *grid, const struct shrink_test *test,
                 struct rng *rng, struct error *error);

/* Some neighbouring rows, or columns. */
struct band {
    bool of_rows;
    int first, count;
};

/* Where a cell is once the band has gone; for a cell of the band, the nearest that is left. */
struct point band_after_cut(struct band band, const struct grid *smaller, struct point at);

/* Makes `smaller`, which the caller frees: the grid without the band, which leaves at least the
 * puzzle's least side. If that alone is no legal case, the markers that were in the band move to
 * the nearest cells and the border is mended. Even so it need not be legal. */
bool band_cut(const struct rules *rules, const struct grid *grid, struct band band,
              struct grid *smaller, struct error *error);
