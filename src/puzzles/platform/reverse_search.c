#include "puzzles/platform/reverse_search.h"

#include "explain/flood.h"
#include "os/job.h"
#include "puzzles/platform/rules.h"

struct backward_search {
    struct wave wave;
    const struct platform_rules *rules;
    int brother;
    move_set choices; /* his moves in any stance, less the fall */
};

/* The cell not yet known from which `move` ends at `to`, or NOWHERE. */
static struct point origin_of(const struct backward_search *search, int move, struct point to)
{
    const struct grid *grid = search->wave.grid;
    const struct point from = point_subtract(to, move_offset(&search->rules->base.moves[move]));
    const bool fits =
        platform_is_free(grid, from) && !wave_has_reached(&search->wave, from) &&
        platform_try_move(search->rules, grid, search->brother, from, move).refusal == REFUSAL_NONE;
    return fits ? from : NOWHERE;
}

/* Falling is free, so the cells that he would fall from share the distance. */
static void add_with_fall(struct backward_search *search, struct point at, int32_t distance)
{
    for (; at.x >= 0; at = origin_of(search, MOVE_FALL, at))
        wave_add(&search->wave, at, distance);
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
    struct backward_search search = {.rules = platform_rules_of(level), .brother = brother};
    search.choices =
        platform_moves_in_stance(search.rules, brother, STANCE_SETS - 1) & ~move_bit(MOVE_FALL);
    const bool ok = wave_begin(&search.wave, &level->grid, error) &&
                    undo_moves(&search, target, progress, error);
    return wave_end(&search.wave, ok);
}
