#include "puzzles/maze/maze.h"

#include "base/array.h"
#include "core/solver.h"
#include "os/job.h"
#include "puzzles/maze/mistakes.h"
#include "puzzles/maze/solve_fast.h"
#include "puzzles/maze/walk.h"

#include <stdio.h>
#include <stdlib.h>

struct point maze_entrance(const struct grid *grid, int index)
{
    struct point at = grid_find(grid, MAZE_ENTRANCE);
    for (; index > 0 && at.x >= 0; index--)
        at = grid_find_next(grid, MAZE_ENTRANCE, at);
    return at;
}

/* With `visitors`, he gives up at a cell that holds his `number` already. */
static bool finds_goal(struct walker walker, int *visitors, int number)
{
    do {
        if (visitors) {
            int *visitor = &visitors[grid_index(walker.grid, walker.at)];
            if (*visitor == number)
                return false;
            *visitor = number;
        }
    } while (walker_advance(&walker));
    return walker.outcome == OUTCOME_REACHED;
}

bool maze_find_answer(const struct maze_rules *rules, const struct grid *grid,
                      struct maze_answer *answer, struct error *error)
{
    if (rules->search_mistakes || rules->habits.any)
        return maze_find_mistaken_answer(rules, grid, grid, answer, error);
    int *visitors = NULL;
    if (rules->stops_on_revisit && !(visitors = calloc(grid_area(grid), sizeof *visitors)))
        return error_no_memory(error);
    const struct sight sight = maze_sight(rules, grid);
    *answer = (struct maze_answer){0};
    for (struct point at = maze_entrance(grid, 0); at.x >= 0;
         at = grid_find_next(grid, MAZE_ENTRANCE, at)) {
        if (!rules->counts_blocked_entrances && maze_is_blocked(grid, at))
            continue;
        answer->entrances += rules->counts_corners_twice && maze_is_corner(grid, at) ? 2 : 1;
        if (finds_goal(walker_enter(rules, grid, &sight, at), visitors, answer->entrances))
            answer->found++;
    }
    free(visitors);
    return true;
}

struct answer_line maze_answer_line(const struct maze_answer *answer)
{
    struct answer_line line;
    snprintf(line.text, sizeof line.text, "The goal would be found from %d out of %d entrances.\n",
             answer->found, answer->entrances);
    return line;
}

void maze_write_answer(const struct maze_answer *answer, struct buffer *out)
{
    buffer_puts(out, maze_answer_line(answer).text);
}

static bool answer_mistaken(const struct level *level, mistake_set mistakes, struct buffer *out,
                            struct error *error)
{
    const struct grid *grid = &level->grid;
    const struct maze_rules rules = maze_rules_mistaken(maze_rules_of(level), mistakes);
    struct maze_answer answer;
    if (!maze_find_answer(&rules, grid, &answer, error))
        return false;
    maze_write_answer(&answer, out);
    return buffer_check(out, error);
}

static bool answer(const struct level *level, struct buffer *out, struct error *error)
{
    const struct grid *grid = &level->grid;
    struct maze_answer found;
    if (!maze_rules_are_contests(maze_rules_of(level)))
        return answer_mistaken(level, 0, out, error);
    if (!maze_sprint_answer(grid, &found, error))
        return false;
    maze_write_answer(&found, out);
    return buffer_check(out, error);
}

static bool record_walks(const struct level *level, struct solution *solution, struct error *error)
{
    const struct grid *grid = &level->grid;
    const struct sight sight = maze_sight(maze_rules_of(level), grid);
    size_t capacity = 0;
    for (struct point at = maze_entrance(grid, 0); at.x >= 0;
         at = grid_find_next(grid, MAZE_ENTRANCE, at)) {
        const size_t index = solution->run_count;
        struct run *runs = array_grow(solution->runs, &capacity, index + 1, sizeof *runs);
        if (!runs)
            return error_no_memory(error);
        solution->runs = runs;
        if (!walk_record(maze_rules_of(level), grid, &sight, at, &runs[index], error))
            return false;
        runs[index].actor = (int)solution->run_count++;
    }
    return true;
}

static int compare_with_start(const void *key, const void *element)
{
    const struct point *at = key, *start = &((const struct run *)element)->start;
    return at->y != start->y ? at->y - start->y : at->x - start->x;
}

static bool conclude(struct solution *solution, struct error *error)
{
    struct maze_answer total = {.entrances = (int)solution->run_count};
    for (size_t i = 0; i < solution->run_count; i++) {
        struct run *run = &solution->runs[i];
        const struct point end = run_position(run, run->step_count);
        const struct run *door =
            bsearch(&end, solution->runs, solution->run_count, sizeof *run, compare_with_start);
        run->exit = door ? door->actor : 0;
        total.found += run->outcome == OUTCOME_REACHED;
    }
    maze_write_answer(&total, &solution->answer);
    return buffer_check(&solution->answer, error);
}

static bool solve(const struct level *level, struct solution *solution, struct error *error)
{
    *solution = (struct solution){0};
    if (record_walks(level, solution, error) && conclude(solution, error))
        return true;
    solution_free(solution);
    return false;
}

static void mark_first_visits(struct walker walker, int32_t *distance)
{
    int32_t steps = 0;
    do {
        int32_t *cell = &distance[grid_index(walker.grid, walker.at)];
        if (*cell == DISTANCE_NONE)
            *cell = steps;
        job_give_way((size_t)steps++);
    } while (walker_advance(&walker));
}

static int32_t *distances(const struct level *level, int actor, struct error *error)
{
    const struct grid *grid = &level->grid;
    int32_t *distance = distances_create(grid, error);
    const struct point entrance = maze_entrance(grid, actor);
    const struct sight sight = maze_sight(maze_rules_of(level), grid);
    if (distance && entrance.x >= 0)
        mark_first_visits(walker_enter(maze_rules_of(level), grid, &sight, entrance), distance);
    return distance;
}

static struct label name_actor(const struct rules *rules, int actor)
{
    (void)rules;
    return label_format("Entrance %d", actor + 1);
}

static struct label name_run(const struct rules *rules, const struct run *run)
{
    return name_actor(rules, run->actor);
}

static struct label name_outcome(const struct rules *rules, const struct run *run)
{
    static const char *const names[] = {
        [OUTCOME_REACHED] = "Sees the goal", [OUTCOME_UNREACHED] = "Is still walking",
        [OUTCOME_BLOCKED] = "Has no way in", [OUTCOME_LOST] = "Leaves by a gap in the rim",
        [OUTCOME_STUCK] = "Is stuck",        [OUTCOME_LOOPED] = "Goes round for ever",
    };
    (void)rules;
    if (run->outcome == OUTCOME_LEFT)
        return label_format("Leaves by entrance %d", run->exit + 1);
    return label_format("%s", names[run->outcome]);
}

static const char *name_step(const struct rules *rules, const struct run *run, size_t index)
{
    static const char *const by_right_turns[] = {"Go ahead", "Turn right", "Turn back",
                                                 "Turn left"};
    (void)rules;
    if (index == 0)
        return "Step in";
    return by_right_turns[(run->steps[index].move - run->steps[index - 1].move) & 3];
}

const struct solver maze_solver = {
    .find_problems = maze_find_problems,
    .answer = answer,
    .answer_mistaken = answer_mistaken,
    .solve = solve,
    .distances = distances,
    .name_actor = name_actor,
    .name_run = name_run,
    .name_outcome = name_outcome,
    .name_step = name_step,
};
