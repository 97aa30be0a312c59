#include "generate/shrink.h"

#include "generate/examiner.h"
#include "generate/suite.h"
#include "hedgehop/puzzles.h"
#include "support/grids.h"

#include <criterion/criterion.h>
#include <string.h>

static struct error error;

static void assert_trimmed(const struct rules *rules, const char *rows, struct band band,
                           const char *expected_rows)
{
    struct grid grid = grid_of(rows), expected = grid_of(expected_rows), smaller;
    cr_assert(band_cut(rules, &grid, band, &smaller, &error));
    cr_assert(grid_equal(&smaller, &expected), "got %.*s", (int)grid_area(&smaller), smaller.cells);
    grid_free(&grid);
    grid_free(&expected);
    grid_free(&smaller);
}

Test(shrink, markers_step_aside_when_their_line_goes)
{
    assert_trimmed(platform_puzzle.contest_rules(), "h.sj/=#==/CF.T", (struct band){true, 1, 1},
                   "h.sj/CF.T");
    assert_trimmed(platform_puzzle.contest_rules(), "h.sj/=#==/CF.T", (struct band){false, 0, 1},
                   "hsj/#==/FCT");
}

Test(shrink, a_maze_gets_its_rim_back)
{
    assert_trimmed(maze_puzzle.contest_rules(), "XEXX/X  X/X GX/XXXX", (struct band){true, 0, 1},
                   "XEXX/X GX/XXXX");
}

static bool catches(const struct puzzle *puzzle, const struct grid *grid, size_t mistake)
{
    bool apart;
    cr_assert(grade_tells_apart((struct written_case){puzzle->contest_rules(), grid, NULL}, 0,
                                1U << mistake, &apart, &error));
    return apart;
}

Test(shrink, larger_cases_come_down_to_36_cells_for_every_mistake)
{
    struct rng rng = {1};
    for (int id = 0; id < PUZZLE_COUNT; id++) {
        const struct puzzle *puzzle = puzzles[id];
        for (size_t mistake = 0; mistake < puzzle->mistake_count; mistake++) {
            if (strstr("short-rows-are-open reads-past-width", puzzle->mistakes[mistake].name))
                continue; /* no grid shows these, only its text */
            struct grid grid = {0};
            do {
                grid_free(&grid);
                grid = (id == PUZZLE_MAZE ? random_maze : random_level)(&rng, 18, 14);
            } while (!catches(puzzle, &grid, mistake));
            cr_assert(
                suite_shrink_witness(puzzle->contest_rules(), 1U << mistake, &grid, &rng, &error));
            cr_assert(case_is_legal(puzzle->contest_rules(), &grid) &&
                      catches(puzzle, &grid, mistake));
            cr_assert_leq(grid_area(&grid), 36, "%s", puzzle->mistakes[mistake].name);
            grid_free(&grid);
        }
    }
}

Test(stages, every_case_is_legal_and_at_most_200_a_side)
{
    struct rng rng = {2};
    for (int id = 0; id < PUZZLE_COUNT; id++) {
        for (const struct test_stage *stage = puzzles[id]->examiner->stages; stage->make; stage++) {
            struct case_list cases = {0};
            cr_assert(stage->make(puzzles[id]->contest_rules(), &rng, &cases, &error));
            cr_assert_geq(cases.count, 10);
            for (const struct grid *grid = cases.items; grid < cases.items + cases.count; grid++) {
                cr_assert(case_is_legal(puzzles[id]->contest_rules(), grid), "%s", stage->activity);
                cr_assert(grid->width <= 200 && grid->height <= 200);
                cr_assert(!stage->is_small || grid_area(grid) <= 36);
            }
            cases_free(&cases);
        }
    }
}
