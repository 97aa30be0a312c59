#include "hedgehop/puzzles.h"
#include "puzzles/platform/platform.h"
#include "support/contest.h"
#include "support/disk.h"
#include "support/grids.h"

#include <criterion/criterion.h>
#include <stdlib.h>

static const struct platform_rules *const rules = &platform_contest_rules;

static struct solution solved(const struct grid *grid)
{
    struct solution solution;
    struct error error;
    cr_assert(platform_puzzle.solve(grid, &solution, &error));
    return solution;
}

static const char *route_to_cup(const char *rows, enum brother brother)
{
    struct grid grid = grid_of(rows);
    struct solution solution = solved(&grid);
    const struct run *run =
        &solution.runs[rules_run_index(&platform_contest_rules.base, brother, GOAL_CUP)];
    const char *words = run->outcome == OUTCOME_REACHED ? textf("%zu:", run->moves) : "none";
    for (size_t i = 0; i < run->step_count; i++)
        words = textf("%s %s", words, rules->base.moves[run->steps[i].move].key);
    solution_free(&solution);
    grid_free(&grid);
    return words;
}

Test(routes, the_sample_has_the_statements_answer)
{
    struct grid grid = sample_level();
    struct solution solution = solved(&grid);
    cr_assert_str_eq(solution.answer.data, "HOP T\nSKIP T\nJUMP CFT\n");
    cr_assert_eq(solution_best_run(&solution),
                 rules_run_index(&platform_contest_rules.base, BROTHER_JUMP, GOAL_CUP));
    solution_free(&solution);
    grid_free(&grid);
}

Test(routes, falling_is_free_and_collects_goals)
{
    cr_assert_str_eq(route_to_cup("h/./C/.", BROTHER_HOP), "0: fall fall");
    cr_assert_str_eq(route_to_cup("s./=./.C", BROTHER_SKIP), "1: walk-right fall fall");
}

Test(routes, nobody_walks_along_the_bottom_row)
{
    cr_assert_str_eq(route_to_cup("../jC", BROTHER_JUMP), "none");
}

Test(routes, take_the_plainest_of_equal_moves)
{
    cr_assert_str_eq(route_to_cup(".C/.#/h#/==", BROTHER_HOP), "2: hop-right climb-up");
    cr_assert_str_eq(route_to_cup("../hC/==", BROTHER_HOP), "1: walk-right");
    cr_assert_str_eq(route_to_cup(".../j.C/===", BROTHER_JUMP), "1: skip-right");
}

static void replay(const struct grid *grid, const struct run *run)
{
    struct point at = run->start;
    size_t chosen = 0;
    cr_assert_eq(grid_get(grid, at), platform_contest_rules.base.actors[run->actor].symbol);
    for (const struct step *step = run->steps; step < run->steps + run->step_count; step++) {
        const struct move_ruling ruling =
            platform_try_move(rules, grid, run->actor, at, step->move);
        cr_assert(ruling.refusal == REFUSAL_NONE && point_equal(ruling.cell, step->to));
        chosen += step->move != MOVE_FALL;
        at = step->to;
    }
    cr_assert_eq(grid_get(grid, at), platform_contest_rules.base.goals[run->goal].symbol);
    cr_assert_eq(chosen, run->moves);
}

/* If no legal move shortens any distance, and routes of those lengths exist, they are shortest. */
static bool no_shortcuts(const struct grid *grid, enum brother brother, const int32_t *distance)
{
    for (size_t cell = 0; cell < grid_area(grid); cell++) {
        for (int move = 0; distance[cell] != DISTANCE_NONE && move < MOVE_COUNT; move++) {
            const struct move_ruling ruling =
                platform_try_move(rules, grid, brother, grid_point(grid, cell), move);
            if (ruling.refusal != REFUSAL_NONE)
                continue;
            const int32_t next = distance[grid_index(grid, ruling.cell)];
            if (next == DISTANCE_NONE || next > distance[cell] + (move != MOVE_FALL))
                return false;
        }
    }
    return true;
}

Test(routes, replay_through_the_rules_and_are_shortest)
{
    struct rng rng = {1};
    for (int round = 0; round < 150; round++) {
        struct grid grid = random_level(&rng, 3 + round % 14, 3 + round % 11);
        struct solution solution = solved(&grid);
        for (const struct run *run = solution.runs; run < solution.runs + 9; run++) {
            struct error error;
            int32_t *distance = platform_puzzle.distances(&grid, run->actor, &error);
            const struct point goal =
                grid_find(&grid, platform_contest_rules.base.goals[run->goal].symbol);
            const bool reached = run->outcome == OUTCOME_REACHED;
            cr_assert(no_shortcuts(&grid, run->actor, distance));
            cr_assert_eq(distance[grid_index(&grid, goal)], reached ? (int)run->moves : -1);
            if (reached)
                replay(&grid, run);
            free(distance);
        }
        solution_free(&solution);
        grid_free(&grid);
    }
}

static void mirror(struct grid *grid)
{
    for (int y = 0; y < grid->height; y++) {
        for (char *left = grid_row(grid, y), *right = left + grid->width - 1; left < right;) {
            const char tile = *left;
            *left++ = *right;
            *right-- = tile;
        }
    }
}

Test(routes, a_mirrored_level_has_the_same_answer)
{
    struct rng rng = {2};
    for (int round = 0; round < 300; round++) {
        struct grid grid = random_level(&rng, 2 + round % 19, 3 + round % 13);
        struct solution before = solved(&grid);
        mirror(&grid);
        struct solution after = solved(&grid);
        cr_assert_str_eq(before.answer.data, after.answer.data);
        for (size_t i = 0; i < before.run_count; i++)
            cr_assert_eq(before.runs[i].moves, after.runs[i].moves);
        solution_free(&before);
        solution_free(&after);
        grid_free(&grid);
    }
}
