#include "puzzles/platform/reverse_search.h"

#include "explain/flood.h"
#include "os/job.h"
#include "puzzles/platform/rules.h"

#include <stdlib.h>

struct backward_search {
    struct wave wave;
    const struct platform_rules *rules;
    move_set choices; /* his moves in any stance, less the fall */
    /* For each cell, its enum stance bits; none for a platform, or once it is reached. So one test
     * turns most moves away. */
    uint8_t *stances;
};

static bool find_stances(struct backward_search *search, struct error *error)
{
    const struct grid *grid = search->wave.grid;
    uint8_t *stance = search->stances = malloc(grid_area(grid));
    if (!stance)
        return error_no_memory(error);
    for (struct point at = {0, 0}; at.y < grid->height; at.y++) {
        if (!job_goes_on(0, error))
            return false;
        for (at.x = 0; at.x < grid->width; at.x++)
            *stance++ =
                platform_is_free(grid, at) ? (uint8_t)platform_stance(search->rules, grid, at) : 0;
    }
    return true;
}

/* The cell not yet known from which `move` ends at `to`, or NOWHERE. */
static inline struct point origin_of(const struct backward_search *search, int move,
                                     struct point to)
{
    const struct grid *grid = search->wave.grid;
    const struct move_rule *rule = &search->rules->base.moves[move];
    const struct point from = point_subtract(to, move_offset(rule));
    const bool fits = grid_contains(grid, from) &&
                      search->stances[grid_index(grid, from)] & rule->needs &&
                      platform_try_cells(rule, grid, from).refusal == REFUSAL_NONE;
    return fits ? from : NOWHERE;
}

/* Falling is free, so the cells that he would fall from share the distance. */
static void add_with_fall(struct backward_search *search, struct point at, int32_t distance)
{
    for (; at.x >= 0; at = origin_of(search, MOVE_FALL, at)) {
        wave_add(&search->wave, at, distance);
        search->stances[grid_index(search->wave.grid, at)] = 0;
    }
}

static bool undo_moves(struct backward_search *search, struct point target,
                       const struct progress *progress, struct error *error)
{
    const struct wave *wave = &search->wave;
    add_with_fall(search, target, 0);
    for (size_t next = 0; next < wave->count; next++) {
        if (!job_goes_on(next, error) ||
            (next % JOB_TURNS_A_REPORT == 0 &&
             !keep_going(progress, (double)next / (double)grid_area(wave->grid), error)))
            return false;
        const size_t cell = wave->queue[next];
        const struct point to = grid_point(wave->grid, cell);
        for (move_set rest = search->choices; rest != 0; rest &= rest - 1)
            add_with_fall(search, origin_of(search, move_set_first(rest), to),
                          wave->distance[cell] + 1);
    }
    return true;
}

int32_t *platform_distances_to(const struct level *level, int brother, struct point target,
                               const struct progress *progress, struct error *error)
{
    struct backward_search search = {.rules = platform_rules_of(level)};
    search.choices =
        platform_moves_in_stance(search.rules, brother, STANCE_SETS - 1) & ~move_bit(MOVE_FALL);
    const bool ok = wave_begin(&search.wave, &level->grid, error) && find_stances(&search, error) &&
                    undo_moves(&search, target, progress, error);
    free(search.stances);
    return wave_end(&search.wave, ok);
}
