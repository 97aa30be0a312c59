#include "fixture.h"
#include "support/cousins.h"
#include "support/grids.h"

static void expect_legal(const struct level *level)
{
    struct problem_list problems;
    level_find_problems(level, &problems);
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
                cr_assert_eq(layout_create(&level, puzzle->contest_rules(), width, height, &error),
                             fits);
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
    cr_assert_not(
        layout_create(&level, maze_puzzle.contest_rules(), DOCUMENT_MAX_SIDE + 1, 3, &error));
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

Test(layout, new_and_resized_cases_have_the_markers_of_their_rules)
{
    struct level level, small;
    cr_assert(layout_create(&level, &cousins_rules.base, 20, 2, &error));
    cr_assert_str_eq(rows_of(&level.grid), ".a.b.n.o..K.R.W.P.M./====================");
    cr_assert(layout_resize(&small, &level, &(struct resize){.width = 3, .height = 3}, &error));
    cr_assert_eq(small.rules, &cousins_rules.base);
    expect_legal(&small);
    grid_free(&level.grid);
    grid_free(&small.grid);
    cr_assert_not(layout_create(&level, &cousins_rules.base, 4, 2, &error));
    expect_words(error.message, "at least 9 cells");
}

Test(layout, a_puzzle_without_one_has_its_markers_in_two_corners)
{
    struct puzzle bare = platform_puzzle;
    struct rules rules = *bare.contest_rules();
    bare.layout = NULL;
    rules.puzzle = &bare;
    struct level level;
    cr_assert(point_equal(layout_of(&bare).usual_size, AT(8, 8)));
    cr_assert(layout_create(&level, &rules, 4, 3, &error));
    cr_assert_str_eq(rows_of(&level.grid), "hs../j..F/..TC");
    cr_assert_null(layout_refusal(&level, AT(3, 0), 'C'));
    grid_free(&level.grid);
}
