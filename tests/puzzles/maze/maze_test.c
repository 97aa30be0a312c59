#include "hedgehop/puzzles.h"
#include "puzzles/maze/rules.h"
#include "support/disk.h"
#include "support/grids.h"

#include <criterion/criterion.h>

static struct solution solved(const struct grid *grid)
{
    struct solution solution;
    struct error error;
    cr_assert(maze_puzzle.solve(grid, &solution, &error));
    return solution;
}

/* The steps from an entrance as compass letters, and how the walk ends. */
static const char *walk(const char *rows, int entrance)
{
    struct grid grid = grid_of(rows);
    struct solution solution = solved(&grid);
    const struct run *run = &solution.runs[entrance - 1];
    const char *steps = "";
    for (size_t i = 0; i < run->step_count; i++)
        steps = textf("%s%c", steps, "NESW"[run->steps[i].move]);
    steps = textf("%s: %s", steps, maze_puzzle.name_outcome(run).text);
    solution_free(&solution);
    grid_free(&grid);
    return steps;
}

Test(maze, the_walker_uses_his_right_hand_from_every_side)
{
    const char *cross = "XXEXX/XX XX/E   E/XX XX/XXEXX";
    cr_assert_str_eq(walk(cross, 1), "SSWW: Leaves by entrance 2");
    cr_assert_str_eq(walk(cross, 2), "EESS: Leaves by entrance 4");
    cr_assert_str_eq(walk(cross, 3), "WWNN: Leaves by entrance 1");
    cr_assert_str_eq(walk(cross, 4), "NNEE: Leaves by entrance 3");
}

Test(maze, he_prefers_ahead_to_left_and_turns_back_last)
{
    cr_assert_str_eq(walk("XXXX/XX X/X  X/XXEX", 1), "NNSWES: Leaves by entrance 1");
}

Test(maze, he_sees_along_a_row_or_column_but_not_through_a_hedge)
{
    cr_assert_str_eq(walk("XXXXX/XG  X/XXX X/XXXEX", 1), "NN: Sees the goal");
    cr_assert_str_eq(walk("XXXXX/XGX X/XXXEX", 1), "NS: Leaves by entrance 1");
    cr_assert_str_eq(walk("XEX/X X/XGX/XXX", 1), ": Sees the goal");
}

Test(maze, corners_and_entrances_that_face_a_hedge_fail_at_once)
{
    cr_assert_str_eq(walk("EXX/XGX/XXX", 1), ": Has no way in");
    cr_assert_str_eq(walk("XEX/XXX/XGX/XXX", 1), ": Has no way in");
}

Test(maze, a_gap_in_the_rim_ends_the_walk)
{
    cr_assert_str_eq(walk("XXXXX/XGX  /XXXEX", 1), "NE: Leaves by a gap in the rim");
}

Test(maze, steps_are_named_by_their_turns)
{
    struct grid grid = grid_of("XXXX/XX X/X  X/XXEX");
    struct solution solution = solved(&grid);
    const char *names[] = {"Step in", "Go ahead", "Turn back", "Turn right", "Turn back"};
    for (size_t i = 0; i < 5; i++)
        cr_assert_str_eq(maze_puzzle.name_step(solution.runs, i), names[i]);
    solution_free(&solution);
    grid_free(&grid);
}

/* Every way that he passed over, from his right round to the one that he took, was a hedge. */
static bool follows_the_rule(const struct grid *grid, const struct run *run)
{
    int heading = maze_inward(grid, run->start);
    for (size_t i = 0; i < run->step_count; i++) {
        const struct point at = run_position(run, i);
        int way = (heading + 1) % 4;
        while (grid_get(grid, point_step(at, way)) == MAZE_WALL)
            way = (way + 3) % 4;
        if (way != run->steps[i].move || !point_equal(point_step(at, way), run->steps[i].to))
            return false;
        heading = way;
    }
    return true;
}

Test(maze, random_walks_follow_the_rule_and_agree_with_the_answer)
{
    struct rng rng = {3};
    for (int round = 0; round < 300; round++) {
        struct grid grid = random_maze(&rng, 3 + round % 17, 3 + round % 12);
        struct solution solution = solved(&grid);
        for (size_t i = 0; i < solution.run_count; i++)
            cr_assert(follows_the_rule(&grid, &solution.runs[i]));
        struct buffer answer = {0};
        struct error error;
        cr_assert(maze_puzzle.answer(&grid, &answer, &error));
        cr_assert_str_eq(answer.data, solution.answer.data);
        buffer_free(&answer);
        solution_free(&solution);
        grid_free(&grid);
    }
}
