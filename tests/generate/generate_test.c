#include "generate/generate.h"

#include "base/array.h"
#include "hedgehop/puzzles.h"
#include "puzzles/maze/maze.h"
#include "puzzles/platform/platform.h"
#include "support/verdict.h"

static struct error error;

static struct grid generated(struct generate_request request, uint64_t seed)
{
    struct grid grid;
    cr_assert(generate_case(&request, &(struct rng){seed}, &grid, NULL, &error), "%s",
              error.message);
    cr_assert(case_is_legal(request.rules, &grid));
    cr_assert(grid.width == request.width && grid.height == request.height);
    return grid;
}

Test(generate, levels_have_the_answer_asked_for)
{
    for (unsigned bits = 0; bits < 512; bits += 73 - bits % 2 * 50) {
        const struct generate_request request = {platform_puzzle.contest_rules(),
                                                 8 + (int)bits % 13, 5 + (int)bits % 7, true,
                                                 .goals = {bits & 7, bits >> 3 & 7, bits >> 6}};
        struct grid grid = generated(request, bits);
        struct platform_answer answer;
        cr_assert(platform_find_answer(as_platform_rules(request.rules), &grid, &answer, &error));
        cr_assert_arr_eq(answer.goals, request.goals, 3 * sizeof *answer.goals);
        grid_free(&grid);
    }
}

Test(generate, mazes_have_the_answer_asked_for)
{
    static const int cases[][4] = {{3, 3, 1, 1},   {3, 3, 0, 1},    {5, 4, 2, 3},
                                   {20, 14, 0, 4}, {31, 21, 3, 8},  {31, 21, 30, 30},
                                   {9, 40, 7, 12}, {99, 99, 25, 50}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct maze_answer wanted = {cases[i][2], cases[i][3]};
        struct grid grid = generated(
            (struct generate_request){maze_puzzle.contest_rules(), cases[i][0], cases[i][1],
                                      .numbers = {wanted.entrances, wanted.found}},
            i);
        struct maze_answer answer;
        cr_assert(
            maze_find_answer(as_maze_rules(maze_puzzle.contest_rules()), &grid, &answer, &error));
        cr_assert(answer.found == wanted.found && answer.entrances == wanted.entrances);
        grid_free(&grid);
    }
}

Test(generate, every_small_size_gives_a_legal_case)
{
    for (int width = 1; width <= 7; width++) {
        for (int height = 1; height <= 7; height++) {
            for (int id = 0; id < PUZZLE_COUNT; id++) {
                struct generate_request request = generate_defaults(puzzles[id]->contest_rules());
                request.width = width;
                request.height = height;
                if (!generate_check(&request, &error) ||
                    (id == PUZZLE_PLATFORM && width * height > 14))
                    continue;
                struct grid grid = generated(request, 1);
                grid_free(&grid);
            }
        }
    }
}

Test(generate, levels_have_ladders_and_goals_that_take_some_moves)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        struct grid grid = generated(generate_defaults(platform_puzzle.contest_rules()), seed);
        struct solution solution;
        cr_assert(platform_puzzle.solve(&grid, &solution, &error));
        cr_assert_geq(grid_find(&grid, '#').x, 0);
        cr_assert_eq(solution.runs[solution_best_run(&solution)].outcome, OUTCOME_REACHED);
        for (size_t i = 0; i < solution.run_count; i++)
            cr_assert(solution.runs[i].outcome != OUTCOME_REACHED || solution.runs[i].moves >= 4);
        solution_free(&solution);
        grid_free(&grid);
    }
}

static void clear_hedge(struct grid *grid, struct point at)
{
    if (grid_get(grid, at) != 'X' && grid_get(grid, at) != 'E')
        return;
    grid_set(grid, at, ' ');
    for (enum direction way = 0; way < DIRECTION_COUNT; way++)
        clear_hedge(grid, point_step(at, way));
}

Test(generate, mazes_have_islands_and_so_loops)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        struct grid grid = generated(generate_defaults(maze_puzzle.contest_rules()), seed);
        clear_hedge(&grid, (struct point){0, 0});
        cr_assert_geq(grid_find(&grid, 'X').x, 0);
        grid_free(&grid);
    }
}

/* People keep seeds in place of files, so only a suite's sum may change, as mistakes are added. */
Test(generate, a_seed_gives_the_same_bytes_on_every_machine)
{
    cr_assert_str_eq(shell("for kind in platform maze; do for how in '--count 3' --suite; do "
                           "hedgehop generate $kind $how --seed 2016 | cksum; done; done")
                         .out,
                     "2890839936 1410\n211641267 237\n283118936 2038\n2222995916 248\n");
}

Test(generate, a_seed_that_is_chosen_is_reported)
{
    const struct shell_result first = shell("hedgehop generate maze --size 9x7 --count 2");
    assert_contains(first.err, "hedgehop: seed ");
    const struct shell_result second =
        shell("hedgehop generate maze --size 9x7 --count 2 --seed %s",
              first.err + strlen("hedgehop: seed "));
    cr_assert_str_eq(first.out, second.out);
    cr_assert_str_empty(second.err);
}

Test(generate, the_command_prints_strict_input_with_that_answer)
{
    cr_assert_str_eq(
        shell("hedgehop generate platform --size 14x9 --seed 5 --count 2 "
              "--answer 'HOP T/SKIP/JUMP CFT' > a && hedgehop check a >&2 && hedgehop solve a")
            .out,
        "HOP T\nSKIP\nJUMP CFT\nHOP T\nSKIP\nJUMP CFT\n");
    cr_assert_str_eq(shell("hedgehop generate maze --entrances 5 --found 2 --seed 5 > a && "
                           "hedgehop check a >&2 && hedgehop solve a")
                         .out,
                     "The goal would be found from 2 out of 5 entrances.\n");
}

Test(generate, a_request_that_cannot_be_met_gets_a_reason)
{
    static const char *const cases[][2] = {
        {"", "needs a kind"},
        {"platform --size 2x2", "cannot hold"},
        {"platform --size 201x10", "1 to 200"},
        {"platform --size 10", "as in 40x20"},
        {"platform --size 99999999999x4", "as in 40x20"},
        {"platform --answer 'HOP X/SKIP/JUMP'", "each brother and his goals"},
        {"platform --found 1", "for mazes"},
        {"platform --suite --size 9x9", "only --seed"},
        {"platform --count 0", "--count"},
        {"maze --answer HOP/SKIP/JUMP", "for platform levels"},
        {"maze --size 2x9", "3 to 8192"},
        {"maze --entrances 2 --found 3", "3 out of 2"},
        {"maze --size 5x5 --entrances 9", "at most 8"},
        {"maze --size 3x3 --entrances 3 --found 3 extra", "unexpected 'extra'"},
        {"maze --size 3x3 --entrances 4 --found 3 --seed 1", "found no maze"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct shell_result result = shell("hedgehop generate %s", cases[i][0]);
        cr_assert_eq(result.status, 2, "%s", cases[i][0]);
        cr_assert_str_empty(result.out);
        assert_contains(result.err, cases[i][1]);
    }
}
