#include "puzzles/platform/strips.h"

#include "core/lanes.h"

#include <stdlib.h>

enum { WORD_CELLS = 64 };

struct terrain {
    uint64_t solid, ladder;
};

static inline uint64_t bits_matching(const char *cells, char tile)
{
    uint64_t bits = 0;
#pragma GCC unroll 4
    for (int i = 0; i < WORD_CELLS; i += LANE_COUNT)
        bits |= lanes_to_bits(lanes_matching(cells + i, tile)) << i;
    return bits;
}

/* The 64 cells from `first` on. Past either end of a row they are another row's, or clear. */
static struct terrain read_terrain(const struct grid *grid, ptrdiff_t first)
{
    const ptrdiff_t area = (ptrdiff_t)grid_area(grid);
    char padded[WORD_CELLS];
    const char *cells = padded;
    if (first >= 0 && first + WORD_CELLS <= area) {
        cells = grid->cells + first;
    } else {
        const ptrdiff_t from = first < 0 ? 0 : first;
        const ptrdiff_t to = first + WORD_CELLS < area ? first + WORD_CELLS : area;
        memset(padded, PLATFORM_CLEAR, sizeof padded);
        memcpy(padded + (from - first), grid->cells + from, (size_t)(to - from));
    }
    return (struct terrain){bits_matching(cells, PLATFORM_SOLID),
                            bits_matching(cells, PLATFORM_LADDER)};
}

/* Of the 64 columns from `left` on, those that the grid has. */
static uint64_t columns_inside(const struct grid *grid, int left)
{
    const uint64_t before_right_edge =
        grid->width - left < WORD_CELLS ? (UINT64_C(1) << (grid->width - left)) - 1 : UINT64_MAX;
    return left < 0 ? before_right_edge & UINT64_MAX << -left : before_right_edge;
}

static void fill_strip(struct strip_row *rows, const struct platform_rules *rules,
                       const struct grid *grid, int left)
{
    const uint64_t inside = columns_inside(grid, left);
    const uint64_t ladder_tops = rules->ladder_top_holds ? UINT64_MAX : 0;
    struct terrain below = {.solid = rules->bottom_edge_holds ? UINT64_MAX : 0};
    for (int y = grid->height - 1; y >= 0; y--) {
        const struct terrain here = read_terrain(grid, (ptrdiff_t)y * grid->width + left);
        rows[y] = (struct strip_row){
            .free = inside & ~here.solid,
            .held = here.ladder | (below.ladder & ladder_tops) | below.solid,
            .in_ladder = here.ladder,
            .above_ladder = below.ladder & (here.ladder | ladder_tops),
        };
        below = here;
    }
}

/* A cell can show in two strips: as one's own, and in the other's margin. Only the first counts
 * for what holds him, since he moves on from there. */
static void let_goals_hold(struct strips *strips, const struct rules *rules,
                           const struct grid *grid)
{
    for (int goal = 0; goal < rules->goal_count; goal++) {
        const struct strip_cell cell =
            strips_locate(strips, grid_find(grid, rules->goals[goal].symbol));
        if (cell.bit)
            strips->rows[cell.row - 1].held |= cell.bit;
    }
}

bool strips_create(struct strips *strips, const struct platform_rules *rules,
                   const struct grid *grid, struct error *error)
{
    const int count = (grid->width + STRIP_WIDTH - 1) / STRIP_WIDTH;
    strips->stride = (size_t)grid->height + STRIP_GAP;
    strips->row_count = (size_t)count * strips->stride + STRIP_GAP;
    strips->rows = calloc(strips->row_count, sizeof *strips->rows);
    if (!strips->rows)
        return error_no_memory(error);
    for (int i = 0; i < count; i++)
        fill_strip(&strips->rows[(size_t)i * strips->stride + STRIP_GAP], rules, grid,
                   i * STRIP_WIDTH - STRIP_MARGIN);
    if (rules->goal_holds)
        let_goals_hold(strips, &rules->base, grid);
    return true;
}

void strips_free(struct strips *strips)
{
    free(strips->rows);
    *strips = (struct strips){0};
}

struct strip_cell strips_locate(const struct strips *strips, struct point at)
{
    if (at.x < 0)
        return (struct strip_cell){0};
    return (struct strip_cell){
        .row = (size_t)(at.x / STRIP_WIDTH) * strips->stride + STRIP_GAP + (size_t)at.y,
        .bit = UINT64_C(1) << (at.x % STRIP_WIDTH + STRIP_MARGIN),
    };
}
