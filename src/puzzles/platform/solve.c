#include "puzzles/platform/platform.h"

#include "base/text.h"
#include "core/solver.h"
#include "puzzles/platform/mistakes.h"
#include "puzzles/platform/search.h"
#include "puzzles/platform/solve_fast.h"

#include <stdlib.h>
#include <string.h>

static void find_problems(const struct level *level, struct problem_list *problems)
{
    const struct grid *grid = &level->grid;
    level_check_markers(level, problems);
    if (grid->width > PLATFORM_CONTEST_SIDE || grid->height > PLATFORM_CONTEST_SIDE)
        problems_add(problems, SEVERITY_REMARK, NOWHERE,
                     "the level is %d x %d; the contest allows at most %d a side", grid->width,
                     grid->height, PLATFORM_CONTEST_SIDE);
}

static bool search_from_start(struct reach *reach, const struct platform_rules *rules,
                              const struct grid *grid, int brother, struct error *error)
{
    const struct point start = grid_find(grid, rules->base.actors[brother].symbol);
    return reach_search(reach, rules, grid, brother, start, error);
}

static unsigned goals_collected(const struct reach *reach)
{
    unsigned goals = 0;
    const struct rules *rules = &reach->rules->base;
    for (int goal = 0; goal < rules->goal_count; goal++)
        if (reach_collects(reach, grid_find(reach->grid, rules->goals[goal].symbol)))
            goals |= 1U << goal;
    return goals;
}

bool platform_find_answer(const struct platform_rules *rules, const struct grid *grid,
                          struct platform_answer *answer, struct error *error)
{
    if (rules->search_mistakes || platform_habits_any(&rules->habits))
        return platform_find_mistaken_answer(rules, grid, answer, error);
    *answer = (struct platform_answer){0};
    for (int brother = 0; brother < rules->base.actor_count; brother++) {
        struct reach reach;
        if (!search_from_start(&reach, rules, grid, brother, error))
            return false;
        answer->goals[brother] = goals_collected(&reach);
        reach_free(&reach);
    }
    return true;
}

static bool answer_mistaken(const struct level *level, mistake_set mistakes, struct buffer *out,
                            struct error *error)
{
    const struct platform_rules rules = platform_rules_mistaken(platform_rules_of(level), mistakes);
    struct platform_answer found;
    if (!platform_find_answer(&rules, &level->grid, &found, error))
        return false;
    platform_append_answer(&rules.base, &found, out);
    return buffer_check(out, error);
}

static bool answer(const struct level *level, struct buffer *out, struct error *error)
{
    const struct platform_rules *rules = platform_rules_of(level);
    struct platform_answer found;
    if (!platform_flood_answer(rules, &level->grid, &found, error))
        return false;
    platform_append_answer(&rules->base, &found, out);
    return buffer_check(out, error);
}

static bool add_routes(const struct reach *reach, struct solution *solution, struct error *error)
{
    const struct rules *rules = &reach->rules->base;
    for (int goal = 0; goal < rules->goal_count; goal++) {
        struct run *run = &solution->runs[solution->run_count++];
        const struct point at = grid_find(reach->grid, rules->goals[goal].symbol);
        if (!reach_route(reach, reach_collects(reach, at) ? at : NOWHERE, run, error))
            return false;
        run->goal = goal;
    }
    return true;
}

static bool fill_solution(const struct level *level, struct solution *solution, struct error *error)
{
    const struct platform_rules *rules = platform_rules_of(level);
    struct platform_answer found = {0};
    for (int brother = 0; brother < rules->base.actor_count; brother++) {
        struct reach reach;
        if (!search_from_start(&reach, rules, &level->grid, brother, error))
            return false;
        found.goals[brother] = goals_collected(&reach);
        const bool ok = add_routes(&reach, solution, error);
        reach_free(&reach);
        if (!ok)
            return false;
    }
    platform_append_answer(&rules->base, &found, &solution->answer);
    return buffer_check(&solution->answer, error);
}

static bool solve(const struct level *level, struct solution *solution, struct error *error)
{
    const struct rules *rules = level_rules(level);
    const size_t count = (size_t)rules->actor_count * (size_t)rules->goal_count;
    *solution = (struct solution){.runs = calloc(count, sizeof(struct run))};
    if (!solution->runs)
        return error_no_memory(error);
    if (fill_solution(level, solution, error))
        return true;
    solution_free(solution);
    return false;
}

static int32_t *distances(const struct level *level, int actor, struct error *error)
{
    const struct grid *grid = &level->grid;
    struct reach reach;
    if (!search_from_start(&reach, platform_rules_of(level), grid, actor, error))
        return NULL;
    int32_t *distance = reach.distance;
    reach.distance = NULL;
    reach_free(&reach);
    return distance;
}

static struct label name_outcome(const struct rules *rules, const struct run *run)
{
    return run->outcome == OUTCOME_LOST ? label_format("Falls into the pit")
                                        : rules_name_reach(rules, run);
}

const struct solver platform_solver = {
    .solve = solve,
    .distances = distances,
    .find_problems = find_problems,
    .answer = answer,
    .answer_mistaken = answer_mistaken,
    .name_outcome = name_outcome,
};
