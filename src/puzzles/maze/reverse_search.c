#include "puzzles/maze/reverse_search.h"

#include "explain/flood.h"

#include <stdlib.h>

static bool is_passage(const struct grid *grid, struct point at)
{
    return grid_get(grid, at) == MAZE_OPEN || grid_get(grid, at) == MAZE_GOAL;
}

static void undo_steps(struct wave *wave, const struct sight *cross)
{
    for (int x = cross->left; x <= cross->right; x++)
        wave_add(wave, (struct point){x, cross->goal.y}, 0);
    for (int y = cross->top; y <= cross->bottom; y++)
        if (y != cross->goal.y)
            wave_add(wave, (struct point){cross->goal.x, y}, 0);
    for (size_t next = 0; next < wave->count; next++) {
        const size_t cell = wave->queue[next];
        const struct point to = grid_point(wave->grid, cell);
        for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
            const struct point from = point_step(to, side);
            if (is_passage(wave->grid, from) && !wave_has_reached(wave, from))
                wave_add(wave, from, wave->distance[cell] + 1);
        }
    }
}

int32_t *maze_distances_to(const struct grid *grid, const struct sight *cross, struct error *error)
{
    struct wave wave;
    const bool ok = wave_begin(&wave, grid, error);
    if (ok)
        undo_steps(&wave, cross);
    return wave_end(&wave, ok);
}

static struct point behind(struct point at, enum direction heading)
{
    return point_step(at, direction_turned(heading, 2));
}

/* Undoes a step of the rule. False when no walk that is still going leads to this one. */
static bool step_back(const struct maze_rules *rules, const struct grid *grid, struct point *at,
                      enum direction *heading)
{
    const struct point from = behind(*at, *heading);
    if (!is_passage(grid, from))
        return false;
    for (enum direction before = 0; before < DIRECTION_COUNT; before++) {
        if (grid_get(grid, behind(from, before)) != MAZE_WALL &&
            maze_next_way(rules, grid, from, before) == *heading) {
            *at = from;
            *heading = before;
            return true;
        }
    }
    return false;
}

static void trace_back(const struct maze_rules *rules, const struct grid *grid, uint8_t *headings,
                       struct point seen_from)
{
    for (enum direction arrival = 0; arrival < DIRECTION_COUNT; arrival++) {
        struct point at = seen_from;
        enum direction heading = arrival;
        do
            headings[grid_index(grid, at)] |= (uint8_t)(1U << heading);
        while (step_back(rules, grid, &at, &heading) &&
               !(headings[grid_index(grid, at)] & 1U << heading));
    }
}

uint8_t *maze_winning_headings(const struct level *level, struct error *error)
{
    const struct maze_rules *rules = maze_rules_of(level);
    const struct grid *grid = &level->grid;
    uint8_t *headings = calloc(grid_area(grid), sizeof *headings);
    if (!headings) {
        error_no_memory(error);
        return NULL;
    }
    const struct sight sight = maze_sight(rules, grid);
    for (int x = sight.left; x <= sight.right; x++)
        trace_back(rules, grid, headings, (struct point){x, sight.goal.y});
    for (int y = sight.top; y <= sight.bottom; y++)
        trace_back(rules, grid, headings, (struct point){sight.goal.x, y});
    return headings;
}
