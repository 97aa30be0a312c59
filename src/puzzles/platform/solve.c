#include "puzzles/platform/platform.h"

#include "base/array.h"
#include "core/solver.h"
#include "puzzles/platform/mistakes.h"
#include "puzzles/platform/search.h"
#include "puzzles/platform/solve_fast.h"

#include <stdlib.h>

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
                              const struct grid *grid, enum brother brother, struct error *error)
{
    const struct point start = grid_find(grid, platform_brothers[brother].symbol);
    return reach_search(reach, rules, grid, brother, start, error);
}

static unsigned goals_collected(const struct reach *reach)
{
    unsigned goals = 0;
    for (enum goal goal = 0; goal < GOAL_COUNT; goal++)
        if (reach_collects(reach, grid_find(reach->grid, platform_goals[goal].symbol)))
            goals |= 1U << goal;
    return goals;
}

bool platform_find_answer(const struct platform_rules *rules, const struct grid *grid,
                          struct platform_answer *answer, struct error *error)
{
    for (enum brother brother = 0; brother < BROTHER_COUNT; brother++) {
        struct reach reach;
        if (!search_from_start(&reach, rules, grid, brother, error))
            return false;
        answer->goals[brother] = goals_collected(&reach);
        reach_free(&reach);
    }
    return true;
}

void platform_write_answer(const struct platform_answer *answer, struct buffer *out)
{
    static const char *const names[BROTHER_COUNT] = {"HOP", "SKIP", "JUMP"};
    for (enum brother brother = 0; brother < BROTHER_COUNT; brother++) {
        buffer_puts(out, names[brother]);
        if (answer->goals[brother] != 0)
            buffer_putc(out, ' ');
        for (enum goal goal = 0; goal < GOAL_COUNT; goal++)
            if (answer->goals[brother] & 1U << goal)
                buffer_putc(out, platform_goals[goal].symbol);
        buffer_putc(out, '\n');
    }
}

static bool answer_mistaken(const struct level *level, mistake_set mistakes, struct buffer *out,
                            struct error *error)
{
    const struct grid *grid = &level->grid;
    const struct platform_rules rules = platform_mistaken_rules(mistakes);
    struct platform_answer answer;
    if (!platform_find_answer(&rules, grid, &answer, error))
        return false;
    platform_write_answer(&answer, out);
    return buffer_check(out, error);
}

static bool answer(const struct level *level, struct buffer *out, struct error *error)
{
    const struct grid *grid = &level->grid;
    struct platform_answer found;
    if (!platform_flood_answer(grid, &found, error))
        return false;
    platform_write_answer(&found, out);
    return buffer_check(out, error);
}

static bool add_routes(const struct reach *reach, struct solution *solution, struct error *error)
{
    for (enum goal goal = 0; goal < GOAL_COUNT; goal++) {
        struct run *run = &solution->runs[solution->run_count++];
        if (!reach_route(reach, grid_find(reach->grid, platform_goals[goal].symbol), run, error))
            return false;
        run->goal = (int)goal;
    }
    return true;
}

static bool fill_solution(const struct level *level, struct solution *solution, struct error *error)
{
    const struct grid *grid = &level->grid;
    struct platform_answer found;
    for (enum brother brother = 0; brother < BROTHER_COUNT; brother++) {
        struct reach reach;
        if (!search_from_start(&reach, platform_rules_of(level), grid, brother, error))
            return false;
        found.goals[brother] = goals_collected(&reach);
        const bool ok = add_routes(&reach, solution, error);
        reach_free(&reach);
        if (!ok)
            return false;
    }
    platform_write_answer(&found, &solution->answer);
    return buffer_check(&solution->answer, error);
}

static bool solve(const struct level *level, struct solution *solution, struct error *error)
{
    *solution =
        (struct solution){.runs = calloc((size_t)BROTHER_COUNT * GOAL_COUNT, sizeof(struct run))};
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
    if (!search_from_start(&reach, platform_rules_of(level), grid, (enum brother)actor, error))
        return NULL;
    int32_t *distance = reach.distance;
    reach.distance = NULL;
    reach_free(&reach);
    return distance;
}

static struct label name_actor(const struct rules *rules, int actor)
{
    return label_format("%s", rules->actors[actor].name);
}

static struct label name_run(const struct rules *rules, const struct run *run)
{
    return label_format("%s to the %s", rules->actors[run->actor].name,
                        rules->goals[run->goal].name);
}

static struct label name_outcome(const struct rules *rules, const struct run *run)
{
    if (run->outcome == OUTCOME_LOST)
        return label_format("Falls into the pit");
    return label_format("%s the %s", run->outcome == OUTCOME_REACHED ? "Reaches" : "Cannot reach",
                        rules->goals[run->goal].name);
}

static const char *name_step(const struct rules *rules, const struct run *run, size_t index)
{
    return rules->moves[run->steps[index].move].name;
}

const struct solver platform_solver = {
    .find_problems = find_problems,
    .answer = answer,
    .answer_mistaken = answer_mistaken,
    .solve = solve,
    .distances = distances,
    .name_actor = name_actor,
    .name_run = name_run,
    .name_outcome = name_outcome,
    .name_step = name_step,
};
