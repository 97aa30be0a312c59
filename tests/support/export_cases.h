/* Small cases for the tests of pictures, as grid_of() takes them. */
#pragma once

#include "hedgehop/puzzles.h"
#include "support/grids.h"

/* Hop walks right from 0, 0 to 3, 0, falls to 3, 2, and walks on to the Cup at 7, 2. */
#define LEDGE "h...=..../===.=..../.......C./========="

/* From entrance 1 the walker goes down the left side and along the bottom, and sees the goal from
 * 7, 5. From entrance 2 he goes along the top and leaves by entrance 1. */
#define COURT "XEXXXEXXX/X     XXX/X XXXXXGX/X X X X X/X XXXXX X/X       X/XXXXXXXXX"

static inline struct level level_of(const struct puzzle *puzzle, const char *rows)
{
    return (struct level){puzzle, grid_of(rows), NULL};
}
