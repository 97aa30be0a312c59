/* A search run backward: from where can a brother still get to a cell? */
#pragma once

#include "base/progress.h"
#include "hedgehop/level.h"

/* For every cell, the fewest moves that take `brother` from there to `target`, a free cell or
 * NOWHERE; or DISTANCE_NONE. Being cancelled is a failure. The caller frees the array. */
int32_t *platform_distances_to(const struct level *level, int brother, struct point target,
                               const struct progress *progress, struct error *error);
