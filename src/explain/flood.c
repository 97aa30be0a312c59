#include "explain/flood.h"

#include "os/job.h"

#include <stdlib.h>

enum { SIDES = 4, SIDES_AND_CORNERS = 8 };

static void spread(const struct level *level, struct point from, int ways, uint8_t *joined,
                   uint32_t *stack)
{
    static const struct point around[SIDES_AND_CORNERS] = {{0, -1},  {1, 0},  {0, 1}, {-1, 0},
                                                           {-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const struct grid *grid = &level->grid;
    const char wall = level->puzzle->wall;
    const bool in_walls = grid_get(grid, from) == wall;
    size_t count = 0;
    joined[grid_index(grid, from)] = true;
    stack[count++] = (uint32_t)grid_index(grid, from);
    for (size_t turn = 0; count > 0; turn++) {
        job_give_way(turn);
        const struct point at = grid_point(grid, stack[--count]);
        for (int way = 0; way < ways; way++) {
            const struct point next = point_add(at, around[way]);
            if (grid_contains(grid, next) && (grid_get(grid, next) == wall) == in_walls &&
                !joined[grid_index(grid, next)]) {
                joined[grid_index(grid, next)] = true;
                stack[count++] = (uint32_t)grid_index(grid, next);
            }
        }
    }
}

/* Spreads from the open cell `from` or, if that is NOWHERE, from each wall on the rim. */
static uint8_t *flood(const struct level *level, struct point from, struct error *error)
{
    const struct grid *grid = &level->grid;
    uint32_t *stack = malloc(grid_area(grid) * sizeof *stack);
    uint8_t *joined = stack ? calloc(grid_area(grid), sizeof *joined) : NULL;
    if (!joined)
        error_no_memory(error);
    else if (from.x >= 0)
        spread(level, from, SIDES, joined, stack);
    else
        for (size_t cell = 0; cell < grid_area(grid); cell++)
            if (grid->cells[cell] == level->puzzle->wall && !joined[cell] &&
                grid_on_rim(grid, grid_point(grid, cell)))
                spread(level, grid_point(grid, cell), SIDES_AND_CORNERS, joined, stack);
    free(stack);
    return joined;
}

uint8_t *flood_open(const struct level *level, struct point from, struct error *error)
{
    return flood(level, from, error);
}

uint8_t *flood_rim_walls(const struct level *level, struct error *error)
{
    return flood(level, NOWHERE, error);
}

bool wave_begin(struct wave *wave, const struct grid *grid, struct error *error)
{
    *wave = (struct wave){.grid = grid};
    wave->queue = malloc(grid_area(grid) * sizeof *wave->queue);
    wave->distance = distances_create(grid, error);
    return (wave->queue && wave->distance) || error_no_memory(error);
}

int32_t *wave_end(struct wave *wave, bool ok)
{
    free(wave->queue);
    if (ok)
        return wave->distance;
    free(wave->distance);
    return NULL;
}
