/* What is worked out once about a level, so that a frame costs no more than its pixels. */
#pragma once

#include "draw/trail.h"

/* An actor, a goal or an entrance. */
struct stage_marker {
    struct point at;
    char tile;
    int number; /* among those of its tile, from 0 in reading order */
};

struct stage {
    const struct level *level;
    const struct solution *solution;
    struct stage_marker *markers; /* tile by tile */
    size_t marker_count, marker_capacity;
    struct box sight_lines[2];
    struct trail all_runs; /* made when first shown */
};

/* Borrows both: make a new stage whenever either changes. That costs a quick scan of the grid.
 * `solution` is NULL for a draft, or while the answer is not known; it may be of an earlier state
 * of the level. */
struct stage *stage_create(const struct level *level, const struct solution *solution,
                           struct error *error);
/* NULL is allowed. */
void stage_free(struct stage *stage);
