#include "cases.h"

#include "support/disk.h"

struct solved solved_of(const struct puzzle *puzzle, struct grid grid)
{
    struct solved solved = {.level = {.puzzle = puzzle, .grid = grid}};
    struct error error;
    assert_ok(puzzle->solve(&grid, &solved.solution, &error));
    return solved;
}

struct solved solved_at_random(const struct puzzle *puzzle, struct rng *rng, int most_side)
{
    const int width = rng_between(rng, 3, most_side), height = rng_between(rng, 3, most_side);
    return solved_of(puzzle,
                     (puzzle == &maze_puzzle ? random_maze : random_level)(rng, width, height));
}

void solved_free(struct solved *solved)
{
    solution_free(&solved->solution);
    grid_free(&solved->level.grid);
}

struct question question_of(const struct solved *solved, size_t run)
{
    return (struct question){&solved->level, &solved->solution, run, NULL};
}

bool run_succeeds(const struct puzzle *puzzle, const struct grid *grid, size_t run)
{
    struct solution solution;
    struct error error;
    if (!puzzle->solve(grid, &solution, &error))
        cr_assert_fail("%s", error.message);
    const bool succeeds = solution.runs[run].outcome == OUTCOME_REACHED;
    solution_free(&solution);
    return succeeds;
}

const char *rows_of(const struct grid *grid)
{
    const char *rows = "";
    for (int y = 0; y < grid->height; y++)
        rows = textf("%s\n%.*s", rows, grid->width, grid_row(grid, y));
    return rows;
}

void assert_at(struct point at, int x, int y)
{
    cr_assert(at.x == x && at.y == y, "%d, %d is not %d, %d", at.x, at.y, x, y);
}
