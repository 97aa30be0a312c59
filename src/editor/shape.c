#include "editor/shape.h"

#include "base/array.h"
#include "base/number.h"

#include <limits.h>
#include <stdlib.h>

struct block block_between(struct point a, struct point b)
{
    return (struct block){int_min(a.x, b.x), int_min(a.y, b.y), abs(a.x - b.x) + 1,
                          abs(a.y - b.y) + 1};
}

struct block block_of_grid(const struct grid *grid)
{
    return (struct block){0, 0, grid->width, grid->height};
}

struct block block_overlap(struct block a, struct block b)
{
    const int x = int_max(a.x, b.x), y = int_max(a.y, b.y);
    const struct block both = {x, y, int_min(a.x + a.width, b.x + b.width) - x,
                               int_min(a.y + a.height, b.y + b.height) - y};
    return block_is_empty(both) ? (struct block){0} : both;
}

struct block block_clipped(struct block block, const struct grid *grid)
{
    return block_overlap(block, block_of_grid(grid));
}

struct point block_nearest(struct block block, struct point at)
{
    return (struct point){int_clamp(at.x, block.x, block.x + block.width - 1),
                          int_clamp(at.y, block.y, block.y + block.height - 1)};
}

struct point line_next(struct point from, struct point to, struct point at)
{
    const long long across = abs(to.x - from.x), down = abs(to.y - from.y);
    const long long gone_across = abs(at.x - from.x), gone_down = abs(at.y - from.y);
    /* Leave the cell by the side that the true line crosses first. */
    if ((2 * gone_across + 1) * down <= (2 * gone_down + 1) * across)
        return point_step(at, to.x > from.x ? DIRECTION_RIGHT : DIRECTION_LEFT);
    return point_step(at, to.y > from.y ? DIRECTION_DOWN : DIRECTION_UP);
}

struct flood {
    struct region *region;
    const struct grid *grid;
    struct block bounds;
    char tile;
    unsigned char *taken; /* a bit for each cell */
};

static bool is_dry(const struct flood *flood, struct point at)
{
    if (!block_contains(flood->bounds, at))
        return false;
    const size_t index = grid_index(flood->grid, at);
    return flood->grid->cells[index] == flood->tile &&
           !(flood->taken[index / CHAR_BIT] >> (index % CHAR_BIT) & 1);
}

static bool take_strip(struct flood *flood, struct point at)
{
    struct region *region = flood->region;
    struct block *strips =
        array_grow(region->strips, &region->capacity, region->count + 1, sizeof *strips);
    if (!strips)
        return false;
    while (is_dry(flood, point_step(at, DIRECTION_LEFT)))
        at.x--;
    struct block strip = {at.x, at.y, 0, 1};
    for (; is_dry(flood, at); at.x++, strip.width++) {
        const size_t index = grid_index(flood->grid, at);
        flood->taken[index / CHAR_BIT] |= (unsigned char)(1U << (index % CHAR_BIT));
    }
    region->strips = strips;
    region->strips[region->count++] = strip;
    region->cells += (size_t)strip.width;
    return true;
}

static bool spread_to_row(struct flood *flood, struct block strip, int y)
{
    for (struct point at = {strip.x, y}; at.x < strip.x + strip.width; at.x++)
        if (is_dry(flood, at) && !take_strip(flood, at))
            return false;
    return true;
}

bool region_flood(struct region *region, const struct grid *grid, struct block bounds,
                  struct point seed, size_t most, struct error *error)
{
    *region = (struct region){0};
    struct flood flood = {region, grid, bounds, grid_get(grid, seed),
                          calloc(grid_area(grid) / CHAR_BIT + 1, 1)};
    bool ok = flood.taken && (!is_dry(&flood, seed) || take_strip(&flood, seed));
    /* The strips found so far are also the queue of those to spread from. */
    for (size_t i = 0; ok && i < region->count && region->cells <= most; i++) {
        const struct block strip = region->strips[i];
        ok = spread_to_row(&flood, strip, strip.y - 1) && spread_to_row(&flood, strip, strip.y + 1);
    }
    free(flood.taken);
    if (!ok)
        return error_no_memory(error);
    return region->cells <= most || error_set(error, "the region has more than %zu cells", most);
}

bool region_contains(const struct region *region, struct point at)
{
    for (size_t i = 0; i < region->count; i++)
        if (block_contains(region->strips[i], at))
            return true;
    return false;
}

void region_free(struct region *region)
{
    free(region->strips);
    *region = (struct region){0};
}
