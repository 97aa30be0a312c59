#include "puzzles/platform/reach.h"

#include <stdlib.h>

/* Breadth first over chosen moves. A fall is free, so it is followed at once, and its cells join
 * the same round. A round is complete before the next is expanded, so each cell has its plainest
 * arrival by the time that it is left. */
struct search {
    struct reach *reach;
    int32_t *flourish; /* for each cell reached: the sum along the best route so far */
    uint32_t *queue;   /* every cell at most once */
    size_t queued;
};

/* Records an arrival, unless the cell has one as good. */
static bool improve(struct search *search, size_t cell, enum platform_move move, int32_t distance,
                    int32_t flourish)
{
    struct reach *reach = search->reach;
    if (reach->distance[cell] == DISTANCE_NONE)
        search->queue[search->queued++] = (uint32_t)cell;
    else if (reach->distance[cell] < distance || search->flourish[cell] <= flourish)
        return false;
    reach->distance[cell] = distance;
    reach->via[cell] = (uint8_t)move;
    search->flourish[cell] = flourish;
    return true;
}

static void arrive(struct search *search, struct point at, enum platform_move move,
                   int32_t distance, int32_t flourish)
{
    const struct reach *reach = search->reach;
    while (improve(search, grid_index(reach->grid, at), move, distance, flourish)) {
        move = MOVE_FALL;
        const struct move_ruling fall =
            platform_try_move(reach->rules, reach->grid, reach->brother, at, move);
        if (fall.refusal != REFUSAL_NONE)
            return;
        at = fall.cell;
    }
}

static void expand(struct search *search, size_t cell)
{
    const struct reach *reach = search->reach;
    const struct point from = grid_point(reach->grid, cell);
    const unsigned legal = platform_legal_moves(reach->rules, reach->grid, reach->brother, from);
    for (enum platform_move move = MOVE_FALL + 1; legal >> move != 0; move++) {
        const struct move_rule *rule = &reach->rules->moves[move];
        if (legal & 1U << move)
            arrive(search, point_add(from, move_offset(rule)), move, reach->distance[cell] + 1,
                   search->flourish[cell] + rule->flourish);
    }
}

static void explore(struct search *search)
{
    const struct reach *reach = search->reach;
    if (grid_contains(reach->grid, reach->start))
        arrive(search, reach->start, MOVE_FALL, 0, 0);
    for (size_t next = 0; next < search->queued; next++)
        expand(search, search->queue[next]);
}

bool reach_search(struct reach *reach, const struct platform_rules *rules, const struct grid *grid,
                  enum brother brother, struct point start, struct error *error)
{
    const size_t area = grid_area(grid);
    *reach = (struct reach){.rules = rules, .grid = grid, .brother = brother, .start = start};
    reach->distance = distances_create(grid, error);
    reach->via = malloc(area);
    int32_t *flourish = calloc(area, sizeof *flourish);
    uint32_t *queue = malloc(area * sizeof *queue);
    const bool ok = reach->distance && reach->via && flourish && queue;
    if (ok)
        explore(&(struct search){reach, flourish, queue, 0});
    else
        reach_free(reach);
    free(flourish);
    free(queue);
    return ok || error_no_memory(error);
}

void reach_free(struct reach *reach)
{
    free(reach->distance);
    free(reach->via);
    *reach = (struct reach){0};
}

bool reach_includes(const struct reach *reach, struct point at)
{
    return grid_contains(reach->grid, at) &&
           reach->distance[grid_index(reach->grid, at)] != DISTANCE_NONE;
}

bool reach_collects(const struct reach *reach, struct point at)
{
    return reach_includes(reach, at) &&
           (reach->rules->goals_count_mid_fall || platform_is_held(reach->rules, reach->grid, at));
}

static void reverse_steps(struct run *run)
{
    for (size_t i = 0; i < run->step_count / 2; i++) {
        const struct step early = run->steps[i];
        run->steps[i] = run->steps[run->step_count - 1 - i];
        run->steps[run->step_count - 1 - i] = early;
    }
}

bool reach_route(const struct reach *reach, struct point target, struct run *run,
                 struct error *error)
{
    *run = (struct run){
        .actor = (int)reach->brother, .outcome = OUTCOME_UNREACHED, .start = reach->start};
    if (!reach_includes(reach, target))
        return true;
    for (struct point at = target; !point_equal(at, reach->start);) {
        const int move = reach->via[grid_index(reach->grid, at)];
        if (!run_append(run, (struct step){at, move}, error)) {
            run_free(run);
            return false;
        }
        at = point_subtract(at, move_offset(&reach->rules->moves[move]));
    }
    reverse_steps(run);
    run->outcome = OUTCOME_REACHED;
    run->moves = (size_t)reach->distance[grid_index(reach->grid, target)];
    return true;
}
