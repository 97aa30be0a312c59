/* The search of a platform level run backward: from where can a brother still get to a cell? */
#pragma once

#include "puzzles/platform/rules.h"

/* For every cell, whether `brother` can get from it to `target`, a free cell or NOWHERE. The
 * caller frees the array. */
bool *leads_find(const struct grid *grid, enum brother brother, struct point target,
                 struct error *error);
