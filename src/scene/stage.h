/* What is worked out once about a level, so that a frame costs no more than its pixels. */
#pragma once

#include "model/puzzle.h"

struct stage;

/* Borrows both: make a new stage whenever either changes. That costs a quick scan of the grid.
 * `solution` is NULL for a draft, or while the answer is not known. */
struct stage *stage_create(const struct level *level, const struct solution *solution,
                           struct error *error);
/* NULL is allowed. */
void stage_free(struct stage *stage);
