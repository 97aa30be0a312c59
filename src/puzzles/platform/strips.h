/* A level as bit masks, for the fast solver.
 *
 * It is cut into upright strips, and each row of a strip is one word, whose lowest bit is on the
 * left. A word also shows a margin of its neighbours' cells on both sides, as wide as the longest
 * move, so that any move from its own cells can be judged within the strip. */
#pragma once

#include "puzzles/platform/rules.h"

#include <stdint.h>

enum {
    STRIP_MARGIN = PLATFORM_MOVE_REACH,
    STRIP_WIDTH = 64 - 2 * STRIP_MARGIN,
    STRIP_GAP = PLATFORM_MOVE_REACH, /* rows with no free cell, above and below each strip */
};

#define STRIP_OWN_CELLS (UINT64_MAX >> 2 * STRIP_MARGIN << STRIP_MARGIN)

struct strip_row {
    uint64_t free, held, in_ladder, above_ladder;
};

struct strips {
    struct strip_row *rows; /* strip after strip, each from top to bottom */
    size_t row_count;
    size_t stride; /* from a row to the one on its right */
};

struct strip_cell {
    size_t row;
    uint64_t bit; /* 0 for NOWHERE */
};

bool strips_create(struct strips *strips, const struct platform_rules *rules,
                   const struct grid *grid, struct error *error);
void strips_free(struct strips *strips);

struct strip_cell strips_locate(const struct strips *strips, struct point at);

/* The cells of a row that have any of these enum stance bits. */
static inline uint64_t strip_row_in_stance(const struct strip_row *row, unsigned stances)
{
    return (stances & STANCE_FALLING ? ~row->held : 0) | (stances & STANCE_HELD ? row->held : 0) |
           (stances & STANCE_IN_LADDER ? row->in_ladder : 0) |
           (stances & STANCE_ABOVE_LADDER ? row->above_ladder : 0);
}
