/* The fast solvers, against the plain ones. */
#include "base/array.h"
#include "core/lanes.h"
#include "hedgehop/puzzles.h"
#include "puzzles/maze/rules.h"
#include "puzzles/platform/strips.h"
#include "support/grids.h"

#include <criterion/criterion.h>
#include <stdlib.h>

static void assert_same_answer(const struct puzzle *puzzle, const struct grid *grid, int trial)
{
    struct buffer fast = {0}, plain = {0};
    struct error error;
    cr_assert(puzzle->answer(grid, &fast, &error));
    cr_assert(puzzle->answer_mistaken(grid, 0, &plain, &error));
    cr_assert_str_eq(fast.data, plain.data, "trial %d, %d x %d: fast\n%sbut plain\n%s", trial,
                     grid->width, grid->height, fast.data, plain.data);
    buffer_free(&fast);
    buffer_free(&plain);
}

Test(fast, both_ways_of_gathering_lanes_agree)
{
    for (unsigned bits = 0; bits <= UINT16_MAX; bits++) {
        char cells[LANE_COUNT];
        for (int i = 0; i < LANE_COUNT; i++)
            cells[i] = ".="[bits >> i & 1];
        const lanes matches = lanes_matching(cells, '=');
        if (lanes_to_bits(matches) != bits || lanes_to_bits_portably(matches) != bits)
            cr_assert_fail("lanes %04x", bits);
    }
}

Test(fast, no_move_goes_beyond_the_margins)
{
    for (int move = 0; move < platform_contest_rules.base.move_count; move++) {
        const struct move_rule *rule = &platform_contest_rules.base.moves[move];
        for (int i = 0; i < rule->cell_count; i++) {
            cr_assert_leq(abs(rule->cells[i].x), PLATFORM_MOVE_REACH, "%s", rule->key);
            cr_assert_leq(-rule->cells[i].y, PLATFORM_MOVE_REACH, "%s", rule->key);
            cr_assert_leq(rule->cells[i].y, PLATFORM_MOVE_REACH, "%s", rule->key);
        }
    }
}

static unsigned stance_in_strips(const struct strips *strips, struct point at)
{
    const struct strip_cell cell = strips_locate(strips, at);
    const struct strip_row *row = &strips->rows[cell.row];
    unsigned stances = 0;
    for (unsigned stance = STANCE_FALLING; stance <= STANCE_ABOVE_LADDER; stance <<= 1)
        if (strip_row_in_stance(row, stance) & row->free & cell.bit)
            stances |= stance;
    return stances;
}

Test(fast, strips_give_every_cell_the_stance_that_the_rules_do)
{
    struct rng rng = {1};
    for (int width = 1; width <= 2 * STRIP_WIDTH + 8; width++) {
        struct grid grid = random_level(&rng, width, 6);
        struct strips strips;
        struct error error;
        cr_assert(strips_create(&strips, &platform_contest_rules, &grid, &error));
        for (size_t i = 0; i < grid_area(&grid); i++) {
            const struct point at = grid_point(&grid, i);
            const unsigned expected = platform_is_free(&grid, at)
                                          ? platform_stance(&platform_contest_rules, &grid, at)
                                          : 0;
            if (stance_in_strips(&strips, at) != expected)
                cr_assert_fail("width %d, x %d, y %d", width, at.x, at.y);
        }
        strips_free(&strips);
        grid_free(&grid);
    }
}

Test(fast, small_levels)
{
    struct rng rng = {2};
    for (int trial = 0; trial < 3000; trial++) {
        const int width = rng_between(&rng, 1, 12);
        struct grid grid = random_level(&rng, width, rng_between(&rng, 5 / width + 1, 12));
        assert_same_answer(&platform_puzzle, &grid, trial);
        grid_free(&grid);
    }
}

/* A small level, walled in, is put where the words of strips and blocks meet. Every move is then
 * the only way somewhere in one trial or another, and crosses each kind of seam. */
Test(fast, levels_across_the_seams)
{
    struct rng rng = {3};
    for (int trial = 0; trial < 3000; trial++) {
        struct grid grid, part = random_level(&rng, 8, 8);
        const struct point corner = {rng_between(&rng, 50, 60), rng_between(&rng, 52, 62)};
        struct error error;
        cr_assert(grid_create(&grid, corner.x + part.width + rng_below(&rng, 2),
                              corner.y + part.height + rng_below(&rng, 2), PLATFORM_SOLID, &error));
        for (size_t i = 0; i < grid_area(&part); i++)
            grid_set(&grid, point_add(corner, grid_point(&part, i)), part.cells[i]);
        assert_same_answer(&platform_puzzle, &grid, trial);
        grid_free(&grid);
        grid_free(&part);
    }
}

Test(fast, large_levels)
{
    static const struct point sizes[] = {{200, 200}, {58, 61}, {116, 122}, {900, 9}, {7, 900}};
    struct rng rng = {4};
    for (int trial = 0; trial < 40; trial++) {
        const struct point size = sizes[(size_t)trial % COUNT_OF(sizes)];
        struct grid grid = random_level(&rng, size.x, size.y);
        assert_same_answer(&platform_puzzle, &grid, trial);
        grid_free(&grid);
    }
}

Test(fast, levels_with_a_marker_missing)
{
    struct rng rng = {5};
    for (int trial = 0; trial < 300; trial++) {
        struct grid grid = random_level(&rng, 6, 6);
        grid_set(&grid, grid_find(&grid, "hsjCFT"[trial % 6]), PLATFORM_CLEAR);
        assert_same_answer(&platform_puzzle, &grid, trial);
        grid_free(&grid);
    }
}

Test(fast, mazes)
{
    struct rng rng = {6};
    for (int trial = 0; trial < 3000; trial++) {
        const int most = trial % 10 == 0 ? 90 : 16, width = rng_between(&rng, 4, most);
        struct grid grid = random_maze(&rng, width, rng_between(&rng, 4, most));
        assert_same_answer(&maze_puzzle, &grid, trial);
        grid_free(&grid);
    }
}

Test(fast, mazes_with_an_open_rim_and_the_goal_anywhere_or_nowhere)
{
    struct rng rng = {7};
    for (int trial = 0; trial < 3000; trial++) {
        const int width = rng_between(&rng, 4, 16);
        struct grid grid = random_maze(&rng, width, rng_between(&rng, 4, 16));
        grid_set(&grid, grid_find(&grid, MAZE_GOAL), MAZE_OPEN);
        for (int left = 8; left >= 0; left--)
            grid.cells[rng_below(&rng, (int)grid_area(&grid))] =
                left == 0 && trial % 8 != 0 ? MAZE_GOAL : MAZE_OPEN;
        assert_same_answer(&maze_puzzle, &grid, trial);
        grid_free(&grid);
    }
}
