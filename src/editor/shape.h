/* The geometry of the drawing tools. Nothing here changes a grid. */
#pragma once

#include "model/grid.h"

/* A block of cells; {0} is empty. */
struct area {
    int x, y, width, height;
};

/* The block with these two cells at opposite corners. */
struct area area_between(struct point a, struct point b);
struct area area_of_grid(const struct grid *grid);
/* The part of `area` that lies in the grid. */
struct area area_clipped(struct area area, const struct grid *grid);

static inline bool area_is_empty(struct area area)
{
    return area.width <= 0 || area.height <= 0;
}

static inline bool area_contains(struct area area, struct point at)
{
    return at.x >= area.x && at.x < area.x + area.width && at.y >= area.y &&
           at.y < area.y + area.height;
}

static inline struct point area_corner(struct area area)
{
    return (struct point){area.x, area.y};
}

/* The cell of `area` that is nearest to `at`. */
struct point area_nearest(struct area area, struct point at);

/* The cell after `at` on the line from `from` to `to`. Each shares a side with the one before, so
 * that nothing slips through a diagonal wall. */
struct point line_next(struct point from, struct point to, struct point at);

/* Cells of like tiles that are joined at their sides, as blocks one cell high. */
struct region {
    struct area *strips;
    size_t count, capacity;
    size_t cells;
};

/* Finds the region around `seed` within `bounds`. Fails when it has more than `most` cells.
 * Either way the caller frees it. */
bool region_flood(struct region *region, const struct grid *grid, struct area bounds,
                  struct point seed, size_t most, struct error *error);
bool region_contains(const struct region *region, struct point at);
void region_free(struct region *region);
