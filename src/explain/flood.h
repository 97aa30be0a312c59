/* Searches that spread from cell to cell. */
#pragma once

#include "base/progress.h"
#include "hedgehop/puzzle.h"

#include <assert.h>

/* For every cell, whether it is joined to the open cell `from` by open cells, side to side. The
 * caller frees the array. */
uint8_t *flood_open(const struct level *level, struct point from, struct error *error);
/* The same for the walls that are joined to a wall on the rim, at their corners too. */
uint8_t *flood_rim_walls(const struct level *level, struct error *error);

/* The queue and the distances of a breadth-first search. */
struct wave {
    const struct grid *grid;
    int32_t *distance; /* for each cell, or DISTANCE_NONE */
    uint32_t *queue;   /* the cells reached, in order */
    size_t count;
};

/* Whether or not this succeeds, wave_end() follows. */
bool wave_begin(struct wave *wave, const struct grid *grid, struct error *error);
/* If `ok`, gives the distances for the caller to free; otherwise NULL. */
int32_t *wave_end(struct wave *wave, bool ok);

static inline bool wave_has_reached(const struct wave *wave, struct point at)
{
    return wave->distance[grid_index(wave->grid, at)] != DISTANCE_NONE;
}

/* Each cell is added once at most. */
static inline void wave_add(struct wave *wave, struct point at, int32_t distance)
{
    assert(!wave_has_reached(wave, at));
    wave->distance[grid_index(wave->grid, at)] = distance;
    wave->queue[wave->count++] = (uint32_t)grid_index(wave->grid, at);
}

/* Reports progress. False, with an error that says so, once the work is cancelled. */
static inline bool keep_going(const struct progress *progress, double fraction, struct error *error)
{
    return progress_report(progress, fraction) || error_set(error, "cancelled");
}
