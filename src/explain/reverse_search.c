#include "explain/reverse_search.h"

#include "explain/flood.h"

#include <stdlib.h>

enum { REPORT_INTERVAL = 1 << 16 };

struct search {
    const struct grid *grid;
    enum brother brother;
    int32_t *distance;
    uint32_t *queue; /* every cell at most once */
    size_t queued;
};

/* Whether or not this succeeds, end_search() follows. */
static bool begin_search(struct search *search, struct error *error)
{
    search->queue = malloc(grid_area(search->grid) * sizeof *search->queue);
    search->distance = distances_create(search->grid, error);
    return (search->queue && search->distance) || error_no_memory(error);
}

static int32_t *end_search(struct search *search, bool ok)
{
    free(search->queue);
    if (ok)
        return search->distance;
    free(search->distance);
    return NULL;
}

static void settle(struct search *search, struct point at, int32_t distance)
{
    search->distance[grid_index(search->grid, at)] = distance;
    search->queue[search->queued++] = (uint32_t)grid_index(search->grid, at);
}

/* The cell not yet known from which `move` ends at `to`, or NOWHERE. */
static struct point origin_of(const struct search *search, enum platform_move move, struct point to)
{
    const struct platform_rules *rules = &platform_contest_rules;
    const struct grid *grid = search->grid;
    const struct point from = point_subtract(to, move_offset(&rules->base.moves[move]));
    const bool fits =
        platform_is_free(grid, from) && search->distance[grid_index(grid, from)] == DISTANCE_NONE &&
        platform_try_move(rules, grid, search->brother, from, move).refusal == REFUSAL_NONE;
    return fits ? from : NOWHERE;
}

/* Falling is free, so the cells that he would fall from share the distance. */
static void settle_fall(struct search *search, struct point at, int32_t distance)
{
    for (; at.x >= 0; at = origin_of(search, MOVE_FALL, at))
        settle(search, at, distance);
}

static bool undo_moves(struct search *search, struct point target, const struct progress *progress,
                       struct error *error)
{
    settle_fall(search, target, 0);
    for (size_t next = 0; next < search->queued; next++) {
        if (next % REPORT_INTERVAL == 0 &&
            !keep_going(progress, (double)next / (double)grid_area(search->grid), error))
            return false;
        const size_t cell = search->queue[next];
        const struct point to = grid_point(search->grid, cell);
        for (enum platform_move move = MOVE_FALL + 1; move < MOVE_COUNT; move++)
            settle_fall(search, origin_of(search, move, to), search->distance[cell] + 1);
    }
    return true;
}

int32_t *leads_to_cell(const struct grid *grid, enum brother brother, struct point target,
                       const struct progress *progress, struct error *error)
{
    struct search search = {.grid = grid, .brother = brother};
    const bool ok = begin_search(&search, error) && undo_moves(&search, target, progress, error);
    return end_search(&search, ok);
}

static bool is_passage(const struct grid *grid, struct point at)
{
    return grid_get(grid, at) == MAZE_OPEN || grid_get(grid, at) == MAZE_GOAL;
}

static void undo_steps(struct search *search, const struct sight *cross)
{
    for (int x = cross->left; x <= cross->right; x++)
        settle(search, (struct point){x, cross->goal.y}, 0);
    for (int y = cross->top; y <= cross->bottom; y++)
        if (y != cross->goal.y)
            settle(search, (struct point){cross->goal.x, y}, 0);
    for (size_t next = 0; next < search->queued; next++) {
        const size_t cell = search->queue[next];
        const struct point to = grid_point(search->grid, cell);
        for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
            const struct point from = point_step(to, side);
            if (is_passage(search->grid, from) &&
                search->distance[grid_index(search->grid, from)] == DISTANCE_NONE)
                settle(search, from, search->distance[cell] + 1);
        }
    }
}

int32_t *leads_by_any_path(const struct grid *grid, const struct sight *cross, struct error *error)
{
    struct search search = {.grid = grid};
    const bool ok = begin_search(&search, error);
    if (ok)
        undo_steps(&search, cross);
    return end_search(&search, ok);
}

static struct point behind(struct point at, enum direction heading)
{
    return point_step(at, direction_turned(heading, 2));
}

/* Undoes a step of the rule. False when no walk that is still going leads to this one. */
static bool step_back(const struct grid *grid, struct point *at, enum direction *heading)
{
    const struct point from = behind(*at, *heading);
    if (!is_passage(grid, from))
        return false;
    for (enum direction before = 0; before < DIRECTION_COUNT; before++) {
        if (grid_get(grid, behind(from, before)) != MAZE_WALL &&
            maze_next_direction(grid, from, before) == *heading) {
            *at = from;
            *heading = before;
            return true;
        }
    }
    return false;
}

static void trace_back(const struct grid *grid, uint8_t *leads, struct point seen_from)
{
    for (enum direction arrival = 0; arrival < DIRECTION_COUNT; arrival++) {
        struct point at = seen_from;
        enum direction heading = arrival;
        do
            leads[grid_index(grid, at)] |= (uint8_t)(1U << heading);
        while (step_back(grid, &at, &heading) && !(leads[grid_index(grid, at)] & 1U << heading));
    }
}

uint8_t *leads_to_sight(const struct grid *grid, struct error *error)
{
    uint8_t *leads = calloc(grid_area(grid), sizeof *leads);
    if (!leads) {
        error_no_memory(error);
        return NULL;
    }
    const struct sight sight = maze_sight(&maze_contest_rules, grid);
    for (int x = sight.left; x <= sight.right; x++)
        trace_back(grid, leads, (struct point){x, sight.goal.y});
    for (int y = sight.top; y <= sight.bottom; y++)
        trace_back(grid, leads, (struct point){sight.goal.x, y});
    return leads;
}
