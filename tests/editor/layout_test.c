#include "bench.h"
#include "editor/layout.h"
#include "support/grids.h"

static void expect_legal(const struct level *level)
{
    struct problem_list problems;
    level->puzzle->find_problems(&level->grid, &problems);
    cr_assert_eq(problems.count, 0, "%s: %s", rows_of(&level->grid), problems.items[0].message);
}

Test(layout, a_new_case_of_any_size_is_legal)
{
    for (int id = 0; id < PUZZLE_COUNT; id++) {
        const struct puzzle *puzzle = puzzles[id];
        for (int width = 0; width < 16; width++) {
            for (int height = 0; height < 9; height++) {
                const bool fits = id == PUZZLE_MAZE ? width > 2 && height > 2 : width * height >= 6;
                struct level level;
                cr_assert_eq(layout_create(&level, puzzle, width, height, &error), fits);
                if (fits) {
                    expect_legal(&level);
                    grid_free(&level.grid);
                }
            }
        }
    }
}

Test(layout, a_size_past_the_limit_is_refused)
{
    struct level level;
    cr_assert_not(layout_create(&level, &maze_puzzle, DOCUMENT_MAX_SIDE + 1, 3, &error));
    expect_words(error.message, "4096");
}

static const char *resized(const struct puzzle *puzzle, const char *rows, struct resize resize)
{
    struct level old = {puzzle, grid_of(rows), NULL}, level;
    cr_assert(layout_resize(&level, &old, &resize, &error));
    const char *result = rows_of(&level.grid);
    grid_free(&level.grid);
    grid_free(&old.grid);
    return result;
}

Test(layout, the_anchor_stays_in_place)
{
    const struct puzzle *puzzle = &platform_puzzle;
    cr_assert_str_eq(resized(puzzle, "h/=", (struct resize){3, 3, KEEP_START, KEEP_END}),
                     ".../h../=..");
    cr_assert_str_eq(resized(puzzle, "h/=", (struct resize){3, 3, KEEP_MIDDLE, KEEP_START}),
                     ".h./.=./...");
    cr_assert_str_eq(resized(puzzle, "h=..#/=====", (struct resize){3, 2, KEEP_END, KEEP_END}),
                     "h.#/===");
}

Test(layout, a_maze_keeps_its_rim_and_entrances)
{
    cr_assert_str_eq(
        resized(&maze_puzzle, "XEXX/XG E/XXXX", (struct resize){6, 4, KEEP_START, KEEP_START}),
        "XEXXXX/XG   E/X    X/XXXXXX");
}

Test(layout, resizing_a_legal_case_leaves_it_legal)
{
    struct rng rng = {3};
    for (int round = 0; round < 400; round++) {
        const int width = rng_between(&rng, 3, 12), height = rng_between(&rng, 3, 12);
        struct level old =
            round % 2 ? (struct level){&maze_puzzle, random_maze(&rng, width, height), NULL}
                      : (struct level){&platform_puzzle, random_level(&rng, width, height), NULL};
        const struct resize resize = {rng_between(&rng, 3, 12), rng_between(&rng, 3, 12),
                                      (enum keep)rng_below(&rng, 3), (enum keep)rng_below(&rng, 3)};
        struct level level;
        cr_assert(layout_resize(&level, &old, &resize, &error));
        expect_legal(&level);
        grid_free(&level.grid);
        grid_free(&old.grid);
    }
}
