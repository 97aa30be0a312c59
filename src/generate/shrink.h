/* Makes a case as small and plain as it can be while it keeps some property. */
#pragma once

#include "base/rng.h"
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
 * dropped from it. */
bool shrink_case(const struct puzzle *puzzle, struct grid *grid, const struct shrink_test *test,
                 struct rng *rng, struct error *error);
