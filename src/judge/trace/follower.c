#include "judge/trace/follower.h"

bool follower_open(struct trace_follower *follower, const struct level *level, struct error *error)
{
    const struct rules *rules = level_rules(level);
    *follower =
        (struct trace_follower){*level, .is_walk = level->puzzle->searcher->rule_name != NULL};
    if (!level_solve(level, &follower->solution, error)) {
        follower->solution = (struct solution){0};
        return false;
    }
    follower->actor_count =
        rules->actor_count > 0 ? rules->actor_count : (int)follower->solution.run_count;
    for (int actor = 0; !follower->is_walk && actor < rules->actor_count; actor++)
        if (!(follower->reach[actor] = level_distances(level, actor, error)))
            return false;
    follower->seen = calloc(grid_area(&level->grid), sizeof *follower->seen);
    follower->near = calloc(grid_area(&level->grid), sizeof *follower->near);
    return (follower->seen && follower->near) || error_no_memory(error);
}

void follower_close(struct trace_follower *follower)
{
    solution_free(&follower->solution);
    for (int actor = 0; actor < RULES_MOST_ACTORS; actor++)
        free(follower->reach[actor]);
    free(follower->seen);
    free(follower->near);
    *follower = (struct trace_follower){0};
}

const struct run *follower_run(const struct trace_follower *follower, int actor)
{
    const size_t runs_each = follower->solution.run_count / (size_t)follower->actor_count;
    return &follower->solution.runs[(size_t)actor * runs_each];
}

bool follower_passes(const struct trace_follower *follower, int actor, struct point at)
{
    const struct searcher *searcher = follower->level.puzzle->searcher;
    return searcher->passes && searcher->passes(&follower->level, actor, at);
}

static bool is_marked(const struct trace_follower *follower, const uint32_t *marks, struct point at)
{
    const struct grid *grid = &follower->level.grid;
    return grid_contains(grid, at) && marks[grid_index(grid, at)] == follower->mark;
}

/* Marks where the moves from a cell end, and all of any fall after them: many programs print only
 * where he lands. */
static void mark_near(struct trace_follower *follower, struct point from)
{
    const struct level *level = &follower->level;
    const struct searcher *searcher = level->puzzle->searcher;
    struct step steps[RULES_MOST_MOVES], falls[RULES_MOST_MOVES];
    for (size_t i = searcher->moves(level, follower->actor, from, steps); i-- > 0;) {
        for (struct point at = steps[i].to; !is_marked(follower, follower->near, at);) {
            follower->near[grid_index(&level->grid, at)] = follower->mark;
            if (follower_passes(follower, follower->actor, at) &&
                searcher->moves(level, follower->actor, at, falls) > 0)
                at = falls[0].to;
        }
    }
}

void follower_begin(struct trace_follower *follower, int actor)
{
    follower->mark++;
    follower->actor = actor;
    follower->last = NOWHERE;
    follower->walked = 0;
    follower->is_astray = false;
    mark_near(follower, follower_run(follower, actor)->start);
}

bool follower_may_step_first(const struct trace_follower *follower, struct point at)
{
    const struct run *run = follower_run(follower, follower->actor);
    if (follower->is_walk && run->step_count > 0)
        return point_equal(at, run->steps[0].to);
    return is_marked(follower, follower->near, at) && !point_equal(at, run->start);
}

/* A walker may be printed several times in one cell, as he turns. */
static enum step_fault walk_to(struct trace_follower *follower, struct point at, bool *advances)
{
    const struct run *run = follower_run(follower, follower->actor);
    if (follower->is_astray)
        return FAULT_ASTRAY;
    if (point_equal(at, run_position(run, follower->walked)))
        return FAULT_NONE;
    const bool is_over = follower->walked == run->step_count;
    if (is_over && run->outcome != OUTCOME_LOOPED)
        return FAULT_PAST_END;
    const size_t next = is_over ? run_loop_start(run) : follower->walked;
    if (!point_equal(at, run->steps[next].to))
        return FAULT_ASTRAY;
    follower->walked = next + 1;
    *advances = true;
    return FAULT_NONE;
}

static enum step_fault fault_of(struct trace_follower *follower, struct point at, bool *advances)
{
    const struct grid *grid = &follower->level.grid;
    if (!grid_contains(grid, at))
        return FAULT_OUTSIDE;
    if (grid_get(grid, at) == follower->level.puzzle->wall)
        return FAULT_WALL;
    if (follower->is_walk)
        return walk_to(follower, at, advances);
    return follower->reach[follower->actor][grid_index(grid, at)] == DISTANCE_NONE
               ? FAULT_UNREACHABLE
               : FAULT_NONE;
}

struct followed_step follower_take(struct trace_follower *follower, struct point at)
{
    const struct grid *grid = &follower->level.grid;
    const bool is_unseen = !is_marked(follower, follower->seen, at);
    struct followed_step step = {
        .is_new = is_unseen && !point_equal(at, follower->last),
        .connects = is_marked(follower, follower->near, at) ||
                    point_equal(at, follower_run(follower, follower->actor)->start)};
    step.fault = fault_of(follower, at, &step.is_new);
    follower->is_astray |= step.fault != FAULT_NONE;
    follower->last = at;
    if (is_unseen && step.fault != FAULT_OUTSIDE) {
        follower->seen[grid_index(grid, at)] = follower->mark;
        if (step.fault != FAULT_WALL)
            mark_near(follower, at);
    }
    return step;
}
