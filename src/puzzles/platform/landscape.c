#include "puzzles/platform/landscape.h"

#include "base/array.h"
#include "base/number.h"
#include "puzzles/platform/rules.h"

#include <string.h>

/* Gaps and steps are sized for the brothers: Hop gets up a step of one and Skip over a gap of one;
 * two of either take Jump, and three stop them all. */
enum { CHASM = 3, HEADROOM = 2, LONGEST_LADDER = 10 };

struct site {
    struct grid *grid;
    struct rng *rng;
    int ruggedness;
};

/* A stretch of one row, from `left` up to but not including `right`. */
struct span {
    int left, right, y;
};

static char tile_at(const struct site *site, int x, int y)
{
    return grid_get(site->grid, (struct point){x, y});
}

static void fill(const struct site *site, struct span span, int rows, char tile)
{
    for (int y = span.y; y < span.y + rows; y++)
        for (int x = span.left; x < span.right; x++)
            if (grid_contains(site->grid, (struct point){x, y}))
                grid_set(site->grid, (struct point){x, y}, tile);
}

static bool is_empty(const struct site *site, struct span span, int rows)
{
    for (int y = span.y; y < span.y + rows; y++)
        for (int x = span.left; x < span.right; x++)
            if (tile_at(site, x, y) == PLATFORM_SOLID)
                return false;
    return true;
}

static int pick_gap(const struct site *site)
{
    if (rng_chance(site->rng, 15 + site->ruggedness / 3))
        return rng_between(site->rng, CHASM, CHASM + 2);
    return rng_chance(site->rng, 65) ? 1 : 2;
}

/* Runs to the edge rather than leave a stub there. */
static struct span pick_span(const struct site *site, int left, int y)
{
    const int width = site->grid->width;
    const int right = left + rng_between(site->rng, 3, int_clamp(width / 3, 4, 9));
    return (struct span){left, right + 2 >= width ? width : right, y};
}

static void lay_ground(const struct site *site)
{
    const int height = site->grid->height, deepest = int_clamp(height / 4, 1, 5);
    int depth = rng_between(site->rng, 1, deepest);
    for (int x = 0; x < site->grid->width;) {
        const struct span span = pick_span(site, x, height - depth);
        fill(site, span, depth, PLATFORM_SOLID);
        const bool pit = rng_chance(site->rng, 40);
        x = span.right + (pit ? pick_gap(site) : 0);
        if (pit && rng_chance(site->rng, 60))
            continue;
        const int step = rng_chance(site->rng, 75) ? 1 : 2;
        const bool rises = depth == 1 || (depth < deepest && rng_chance(site->rng, 50));
        depth = int_clamp(depth + (rises ? step : -step), 1, deepest);
    }
}

/* Each of these builds on the span, and returns the row at which its right end is. */
typedef int builder(const struct site *site, struct span span);

static int build_ledge(const struct site *site, struct span span)
{
    fill(site, span, 1, PLATFORM_SOLID);
    return span.y;
}

static int build_island(const struct site *site, struct span span)
{
    const struct span keel = {span.left + 1, span.right - 1, span.y + 1};
    if (keel.right - keel.left >= 2 && is_empty(site, keel, 1 + HEADROOM))
        fill(site, keel, 1, PLATFORM_SOLID);
    return build_ledge(site, span);
}

static int build_stepping_stones(const struct site *site, struct span span)
{
    for (int x = span.right - 2; x >= span.left; x -= 3)
        fill(site, (struct span){x, x + 2, span.y}, 1, PLATFORM_SOLID);
    return span.y;
}

static int build_terrace(const struct site *site, struct span span)
{
    const int middle = (span.left + span.right) / 2;
    if (span.y <= HEADROOM || span.right - span.left < 5)
        return build_ledge(site, span);
    const bool rises = rng_chance(site->rng, 50);
    build_ledge(site, (struct span){span.left, middle + 1, span.y - !rises});
    return build_ledge(site, (struct span){middle, span.right, span.y - rises});
}

static int build_parapet(const struct site *site, struct span span)
{
    const int x = rng_chance(site->rng, 50) ? span.left : span.right - 1;
    const int height = rng_chance(site->rng, site->ruggedness) ? 3 : rng_between(site->rng, 1, 2);
    if (span.right - span.left > 3 && x > 0 && x < site->grid->width - 1)
        fill(site, (struct span){x, x + 1, span.y - height}, height, PLATFORM_SOLID);
    return build_ledge(site, span);
}

static void lay_storey(const struct site *site, int row)
{
    static builder *const builders[] = {build_ledge,   build_ledge,           build_island,
                                        build_island,  build_stepping_stones, build_terrace,
                                        build_terrace, build_parapet};
    int y = row;
    for (int x = rng_below(site->rng, 4); x < site->grid->width - 1;) {
        const struct span span = pick_span(site, x, y);
        if (!is_empty(site, (struct span){span.left - 1, span.right + 1, y}, 1 + HEADROOM) &&
            !is_empty(site, span, 1 + HEADROOM)) {
            y = row;
            x++;
            continue;
        }
        builder *build = builders[rng_below(site->rng, COUNT_OF(builders))];
        if (rng_chance(site->rng, site->ruggedness / 4))
            build = build_parapet;
        y = int_max(build(site, span), row - 1);
        const int gap = pick_gap(site);
        x = span.right + gap;
        if (gap >= CHASM)
            y = row;
    }
}

static bool is_surface(const struct site *site, int x, int y)
{
    return tile_at(site, x, y) == PLATFORM_SOLID && tile_at(site, x, y - 1) == PLATFORM_CLEAR;
}

/* The cells from row y down to the next floor; 0 when that is far, or beside another ladder. */
static int measure_ladder(const struct site *site, int x, int y)
{
    if (tile_at(site, x, y - 1) != PLATFORM_CLEAR)
        return 0;
    for (int length = 1; length <= LONGEST_LADDER; length++) {
        for (int beside = x - 2; beside <= x + 2; beside++)
            if (tile_at(site, beside, y + length - 1) == PLATFORM_LADDER)
                return 0;
        if (tile_at(site, x, y + length) == PLATFORM_SOLID)
            return length;
    }
    return 0;
}

/* A ladder leans on either end of the surface, or comes up through it. */
static void raise_ladder(const struct site *site, struct span surface)
{
    for (int tries = 0; tries < 6; tries++) {
        const int x = rng_between(site->rng, surface.left - 1, surface.right);
        const int length = measure_ladder(site, x, surface.y);
        if (length >= 2) {
            const bool hangs = length > 4 && rng_chance(site->rng, 25);
            fill(site, (struct span){x, x + 1, surface.y}, length - hangs, PLATFORM_LADDER);
            return;
        }
    }
}

static void raise_ladders(const struct site *site)
{
    for (int y = site->grid->height - 2; y > 0; y--) {
        for (int x = 0; x < site->grid->width; x++) {
            const int left = x;
            while (is_surface(site, x, y))
                x++;
            if (x - left >= 3 && rng_chance(site->rng, 65 - site->ruggedness / 2))
                raise_ladder(site, (struct span){left, x, y});
        }
    }
}

void landscape_draw(struct grid *grid, int ruggedness, struct rng *rng)
{
    const struct site site = {grid, rng, ruggedness};
    memset(grid->cells, PLATFORM_CLEAR, grid_area(grid));
    if (grid->height < 2)
        return;
    lay_ground(&site);
    const int lowest = grid->height - int_clamp((grid->height + 4) / 6, 1, 3) - 1 - HEADROOM;
    for (int row = lowest; row >= HEADROOM; row -= row < 9 ? 3 : rng_between(rng, 3, 4))
        lay_storey(&site, row);
    raise_ladders(&site);
}
