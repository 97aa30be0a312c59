/* Rectangles of cells. */
#pragma once

#include "base/number.h"
#include "hedgehop/grid.h"

/* {0} is empty. */
struct block {
    int x, y, width, height;
};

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

/* The block with these two cells at opposite corners. */
static inline struct block block_between(struct point a, struct point b)
{
    return (struct block){int_min(a.x, b.x), int_min(a.y, b.y), abs(a.x - b.x) + 1,
                          abs(a.y - b.y) + 1};
}

static inline struct block block_of_grid(const struct grid *grid)
{
    return (struct block){0, 0, grid->width, grid->height};
}

static inline struct block block_overlap(struct block a, struct block b)
{
    const int x = int_max(a.x, b.x), y = int_max(a.y, b.y);
    const struct block both = {x, y, int_min(a.x + a.width, b.x + b.width) - x,
                               int_min(a.y + a.height, b.y + b.height) - y};
    return block_is_empty(both) ? (struct block){0} : both;
}

/* The part of `block` that lies in the grid. */
static inline struct block block_clipped(struct block block, const struct grid *grid)
{
    return block_overlap(block, block_of_grid(grid));
}

/* The cell of `block` that is nearest to `at`. */
static inline struct point block_nearest(struct block block, struct point at)
{
    return (struct point){int_clamp(at.x, block.x, block.x + block.width - 1),
                          int_clamp(at.y, block.y, block.y + block.height - 1)};
}
