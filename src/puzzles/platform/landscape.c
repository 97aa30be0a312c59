/* The terrain of a generated level. */
#include "puzzles/platform/generate.h"

#include "base/array.h"
#include "base/number.h"
#include "puzzles/platform/rules.h"

#include <string.h>

/* Gaps and steps are sized for the brothers: Hop gets up a step of one and Skip over a gap of one;
 * two of either take Jump, and three stop them all. */
enum { CHASM = 3, HEADROOM = 2, LONGEST_LADDER = 10 };

struct landscape {
    struct grid *grid;
    struct rng *rng;
    int ruggedness;
};

/* A stretch of one row, from `left` up to but not including `right`. */
struct row_span {
    int left, right, y;
};

static char tile_at(const struct landscape *land, int x, int y)
{
    return grid_get(land->grid, (struct point){x, y});
}

static void fill(const struct landscape *land, struct row_span span, int rows, char tile)
{
    for (int y = span.y; y < span.y + rows; y++)
        for (int x = span.left; x < span.right; x++)
            if (grid_contains(land->grid, (struct point){x, y}))
                grid_set(land->grid, (struct point){x, y}, tile);
}

static bool is_empty(const struct landscape *land, struct row_span span, int rows)
{
    for (int y = span.y; y < span.y + rows; y++)
        for (int x = span.left; x < span.right; x++)
            if (tile_at(land, x, y) == PLATFORM_SOLID)
                return false;
    return true;
}

static int pick_gap(const struct landscape *land)
{
    if (rng_chance(land->rng, 15 + land->ruggedness / 3))
        return rng_between(land->rng, CHASM, CHASM + 2);
    return rng_chance(land->rng, 65) ? 1 : 2;
}

/* Runs to the edge rather than leave a stub there. */
static struct row_span pick_span(const struct landscape *land, int left, int y)
{
    const int width = land->grid->width;
    const int right = left + rng_between(land->rng, 3, int_clamp(width / 3, 4, 9));
    return (struct row_span){left, right + 2 >= width ? width : right, y};
}

static void lay_ground(const struct landscape *land)
{
    const int height = land->grid->height, deepest = int_clamp(height / 4, 1, 5);
    int depth = rng_between(land->rng, 1, deepest);
    for (int x = 0; x < land->grid->width;) {
        const struct row_span span = pick_span(land, x, height - depth);
        fill(land, span, depth, PLATFORM_SOLID);
        const bool pit = rng_chance(land->rng, 40);
        x = span.right + (pit ? pick_gap(land) : 0);
        if (pit && rng_chance(land->rng, 60))
            continue;
        const int step = rng_chance(land->rng, 75) ? 1 : 2;
        const bool rises = depth == 1 || (depth < deepest && rng_chance(land->rng, 50));
        depth = int_clamp(depth + (rises ? step : -step), 1, deepest);
    }
}

/* Each of these builds on the span, and returns the row at which its right end is. */
typedef int builder(const struct landscape *land, struct row_span span);

static int build_ledge(const struct landscape *land, struct row_span span)
{
    fill(land, span, 1, PLATFORM_SOLID);
    return span.y;
}

static int build_island(const struct landscape *land, struct row_span span)
{
    const struct row_span keel = {span.left + 1, span.right - 1, span.y + 1};
    if (keel.right - keel.left >= 2 && is_empty(land, keel, 1 + HEADROOM))
        fill(land, keel, 1, PLATFORM_SOLID);
    return build_ledge(land, span);
}

static int build_stepping_stones(const struct landscape *land, struct row_span span)
{
    for (int x = span.right - 2; x >= span.left; x -= 3)
        fill(land, (struct row_span){x, x + 2, span.y}, 1, PLATFORM_SOLID);
    return span.y;
}

static int build_terrace(const struct landscape *land, struct row_span span)
{
    const int middle = (span.left + span.right) / 2;
    if (span.y <= HEADROOM || span.right - span.left < 5)
        return build_ledge(land, span);
    const bool rises = rng_chance(land->rng, 50);
    build_ledge(land, (struct row_span){span.left, middle + 1, span.y - !rises});
    return build_ledge(land, (struct row_span){middle, span.right, span.y - rises});
}

static int build_parapet(const struct landscape *land, struct row_span span)
{
    const int x = rng_chance(land->rng, 50) ? span.left : span.right - 1;
    const int height = rng_chance(land->rng, land->ruggedness) ? 3 : rng_between(land->rng, 1, 2);
    if (span.right - span.left > 3 && x > 0 && x < land->grid->width - 1)
        fill(land, (struct row_span){x, x + 1, span.y - height}, height, PLATFORM_SOLID);
    return build_ledge(land, span);
}

static void lay_storey(const struct landscape *land, int row)
{
    static builder *const builders[] = {build_ledge,   build_ledge,           build_island,
                                        build_island,  build_stepping_stones, build_terrace,
                                        build_terrace, build_parapet};
    int y = row;
    for (int x = rng_below(land->rng, 4); x < land->grid->width - 1;) {
        const struct row_span span = pick_span(land, x, y);
        if (!is_empty(land, (struct row_span){span.left - 1, span.right + 1, y}, 1 + HEADROOM) &&
            !is_empty(land, span, 1 + HEADROOM)) {
            y = row;
            x++;
            continue;
        }
        builder *build = builders[rng_below(land->rng, COUNT_OF(builders))];
        if (rng_chance(land->rng, land->ruggedness / 4))
            build = build_parapet;
        y = int_max(build(land, span), row - 1);
        const int gap = pick_gap(land);
        x = span.right + gap;
        if (gap >= CHASM)
            y = row;
    }
}

static bool is_surface(const struct landscape *land, int x, int y)
{
    return tile_at(land, x, y) == PLATFORM_SOLID && tile_at(land, x, y - 1) == PLATFORM_CLEAR;
}

/* The cells from row y down to the next floor; 0 when that is far, or beside another ladder. */
static int measure_ladder(const struct landscape *land, int x, int y)
{
    if (tile_at(land, x, y - 1) != PLATFORM_CLEAR)
        return 0;
    for (int length = 1; length <= LONGEST_LADDER; length++) {
        for (int beside = x - 2; beside <= x + 2; beside++)
            if (tile_at(land, beside, y + length - 1) == PLATFORM_LADDER)
                return 0;
        if (tile_at(land, x, y + length) == PLATFORM_SOLID)
            return length;
    }
    return 0;
}

/* A ladder leans on either end of the surface, or comes up through it. */
static void raise_ladder(const struct landscape *land, struct row_span surface)
{
    for (int tries = 0; tries < 6; tries++) {
        const int x = rng_between(land->rng, surface.left - 1, surface.right);
        const int length = measure_ladder(land, x, surface.y);
        if (length >= 2) {
            const bool hangs = length > 4 && rng_chance(land->rng, 25);
            fill(land, (struct row_span){x, x + 1, surface.y}, length - hangs, PLATFORM_LADDER);
            return;
        }
    }
}

static void raise_ladders(const struct landscape *land)
{
    for (int y = land->grid->height - 2; y > 0; y--) {
        for (int x = 0; x < land->grid->width; x++) {
            const int left = x;
            while (is_surface(land, x, y))
                x++;
            if (x - left >= 3 && rng_chance(land->rng, 65 - land->ruggedness / 2))
                raise_ladder(land, (struct row_span){left, x, y});
        }
    }
}

void landscape_draw(struct grid *grid, int ruggedness, struct rng *rng)
{
    const struct landscape land = {grid, rng, ruggedness};
    memset(grid->cells, PLATFORM_CLEAR, grid_area(grid));
    if (grid->height < 2)
        return;
    lay_ground(&land);
    const int lowest = grid->height - int_clamp((grid->height + 4) / 6, 1, 3) - 1 - HEADROOM;
    for (int row = lowest; row >= HEADROOM; row -= row < 9 ? 3 : rng_between(rng, 3, 4))
        lay_storey(&land, row);
    raise_ladders(&land);
}
