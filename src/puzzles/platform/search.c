#include "puzzles/platform/search.h"

#include "os/job.h"

#include <assert.h>
#include <stdlib.h>

/* Breadth first over chosen moves. A fall is free, so it is followed at once, and its cells join
 * the same round. A round is complete before the next is expanded, so each cell has its plainest
 * arrival by the time that it is left. */
struct search {
    struct reach *reach;
    move_set choices[STANCE_SETS]; /* his moves in each stance, less the fall */
    int32_t *flourish;             /* for each cell reached: the sum along the best route so far */
    uint32_t *queue;               /* of the cells where he has a choice, each at most once */
    size_t queued;
};

struct cost {
    int32_t distance, flourish;
};

/* One number to compare costs by, in which DISTANCE_NONE is the worst. */
static inline uint64_t rank(struct cost cost)
{
    return (uint64_t)(uint32_t)cost.distance << 32 | (uint32_t)cost.flourish;
}

static inline struct cost cost_of(const struct search *search, size_t cell)
{
    return (struct cost){search->reach->distance[cell], search->flourish[cell]};
}

static inline bool improves(const struct search *search, struct point at, struct cost cost)
{
    return rank(cost) < rank(cost_of(search, grid_index(search->reach->grid, at)));
}

/* Records an arrival that improves on what the cell had, and the fall that follows. */
static void arrive(struct search *search, struct point at, int move, struct cost cost)
{
    struct reach *reach = search->reach;
    const struct move_rule *fall = &reach->rules->base.moves[MOVE_FALL];
    unsigned stance;
    do {
        const size_t cell = grid_index(reach->grid, at);
        stance = platform_stance(reach->rules, reach->grid, at);
        if (reach->distance[cell] == DISTANCE_NONE) {
            reach->order[reach->count++] = (uint32_t)cell;
            if (search->choices[stance] != 0)
                search->queue[search->queued++] = (uint32_t)cell;
        }
        reach->distance[cell] = cost.distance;
        reach->via[cell] = (uint8_t)move;
        search->flourish[cell] = cost.flourish;
        move = MOVE_FALL;
        at = point_add(at, move_offset(fall));
    } while (stance & fall->needs && platform_is_free(reach->grid, at) &&
             improves(search, at, cost));
}

static void expand(struct search *search, size_t cell)
{
    const struct reach *reach = search->reach;
    const struct point from = grid_point(reach->grid, cell);
    const struct cost so_far = cost_of(search, cell);
    const unsigned stance = platform_stance(reach->rules, reach->grid, from);
    for (move_set choices = search->choices[stance]; choices != 0; choices &= choices - 1) {
        const int move = move_set_first(choices);
        const struct move_rule *rule = &reach->rules->base.moves[move];
        const struct point to = point_add(from, move_offset(rule));
        const struct cost cost = {so_far.distance + 1, so_far.flourish + rule->flourish};
        if (platform_is_free(reach->grid, to) && improves(search, to, cost) &&
            platform_try_cells(rule, reach->grid, from).refusal == REFUSAL_NONE)
            arrive(search, to, move, cost);
    }
}

static bool explore(struct search *search, struct error *error)
{
    const struct reach *reach = search->reach;
    assert(reach->rules->base.moves[MOVE_FALL].is_free);
    platform_moves_by_stance(reach->rules, reach->brother, search->choices);
    for (unsigned stance = 0; stance < STANCE_SETS; stance++)
        search->choices[stance] &= ~move_bit(MOVE_FALL);
    if (grid_contains(reach->grid, reach->start))
        arrive(search, reach->start, MOVE_FALL, (struct cost){0, 0});
    for (size_t next = 0; next < search->queued; next++) {
        if (!job_goes_on(next, error))
            return false;
        expand(search, search->queue[next]);
    }
    return true;
}

bool reach_search(struct reach *reach, const struct platform_rules *rules, const struct grid *grid,
                  int brother, struct point start, struct error *error)
{
    const size_t area = grid_area(grid);
    *reach = (struct reach){.rules = rules, .grid = grid, .brother = brother, .start = start};
    reach->distance = distances_create(grid, error);
    reach->via = malloc(area);
    reach->order = malloc(area * sizeof *reach->order);
    int32_t *flourish = calloc(area, sizeof *flourish);
    uint32_t *queue = malloc(area * sizeof *queue);
    const bool ok =
        (reach->distance && reach->via && reach->order && flourish && queue)
            ? explore(&(struct search){.reach = reach, .flourish = flourish, .queue = queue}, error)
            : error_no_memory(error);
    if (!ok)
        reach_free(reach);
    free(flourish);
    free(queue);
    return ok;
}

void reach_free(struct reach *reach)
{
    free(reach->distance);
    free(reach->via);
    free(reach->order);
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
    *run =
        (struct run){.actor = reach->brother, .outcome = OUTCOME_UNREACHED, .start = reach->start};
    if (!reach_includes(reach, target))
        return true;
    for (struct point at = target; !point_equal(at, reach->start);) {
        const int move = reach->via[grid_index(reach->grid, at)];
        if (!run_append(run, (struct step){at, move}, error)) {
            run_free(run);
            return false;
        }
        at = point_subtract(at, move_offset(&reach->rules->base.moves[move]));
    }
    reverse_steps(run);
    run->outcome = OUTCOME_REACHED;
    run->moves = (size_t)reach->distance[grid_index(reach->grid, target)];
    return true;
}
