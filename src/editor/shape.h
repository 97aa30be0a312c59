/* The geometry of the drawing tools. Nothing here changes a grid. */
#pragma once

#include "hedgehop/grid.h"

/* A block of cells; {0} is empty. */
struct block {
    int x, y, width, height;
};

/* The block with these two cells at opposite corners. */
struct block block_between(struct point a, struct point b);
struct block block_of_grid(const struct grid *grid);
struct block block_overlap(struct block a, struct block b);
/* The part of `block` that lies in the grid. */
struct block block_clipped(struct block block, const struct grid *grid);

static inline bool block_is_empty(struct block block)
{
    return block.width <= 0 || block.height <= 0;
}

static inline bool block_contains(struct block block, struct point at)
{
    return at.x >= block.x && at.x < block.x + block.width && at.y >= block.y &&
           at.y < block.y + block.height;
}

static inline struct point block_corner(struct block block)
{
    return (struct point){block.x, block.y};
}

/* The cell of `block` that is nearest to `at`. */
struct point block_nearest(struct block block, struct point at);

/* The cell after `at` on the line from `from` to `to`. Each shares a side with the one before, so
 * that nothing slips through a diagonal wall. */
struct point line_next(struct point from, struct point to, struct point at);

/* Cells of like tiles that are joined at their sides, as blocks one cell high. */
struct region {
    struct block *strips;
    size_t count, capacity;
    size_t cells;
};

/* Finds the region around `seed` within `bounds`. Fails when it has more than `most` cells.
 * Either way the caller frees it. */
bool region_flood(struct region *region, const struct grid *grid, struct block bounds,
                  struct point seed, size_t most, struct error *error);
bool region_contains(const struct region *region, struct point at);
void region_free(struct region *region);
