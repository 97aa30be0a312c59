#include "support/grids.h"

#include "puzzles/maze/rules.h"

#include <criterion/criterion.h>
#include <string.h>

static struct grid blank(int width, int height, char fill)
{
    struct grid grid;
    struct error error;
    cr_assert(grid_create(&grid, width, height, fill, &error), "%s", error.message);
    return grid;
}

struct grid grid_of(const char *rows)
{
    const size_t width = strcspn(rows, "/\n");
    struct grid grid = blank((int)width, (int)((strlen(rows) + 1) / (width + 1)), ' ');
    for (int y = 0; y < grid.height; y++, rows += width + 1) {
        cr_assert_eq(strcspn(rows, "/\n"), width, "row %d has another length", y);
        memcpy(grid_row(&grid, y), rows, width);
    }
    return grid;
}

/* ECOO 2016, round 2, problem 4. */
struct grid sample_level(void)
{
    return grid_of("#.......#./#=...#..#./#.==..C.#./..#..===#./#.#.....##/"
                   "..#...=.##/.j..#...##/.=...s...#/=..h==T..F/...=.==..=");
}

static struct point random_cell(struct rng *rng, const struct grid *grid)
{
    return grid_point(grid, rng_below(rng, (int)grid_area(grid)));
}

struct grid random_level(struct rng *rng, int width, int height)
{
    struct grid grid = blank(width, height, '.');
    const int platforms = rng_between(rng, 8, 40), ladders = rng_between(rng, 0, 30);
    for (size_t i = 0; i < grid_area(&grid); i++) {
        const int roll = rng_below(rng, 100);
        if (roll < platforms + ladders)
            grid.cells[i] = "=#"[roll >= platforms];
    }
    for (const char *marker = "hsjCFT"; *marker;) {
        const struct point at = random_cell(rng, &grid);
        if (strchr(".=#", grid_get(&grid, at)))
            grid_set(&grid, at, *marker++);
    }
    return grid;
}

struct grid random_maze(struct rng *rng, int width, int height)
{
    struct grid grid = blank(width, height, MAZE_WALL);
    const int open = rng_between(rng, 55, 90);
    for (size_t i = 0; i < grid_area(&grid); i++)
        if (!grid_on_rim(&grid, grid_point(&grid, i)) && rng_chance(rng, open))
            grid.cells[i] = MAZE_OPEN;
    const int goal_x = rng_between(rng, 1, width - 2), goal_y = rng_between(rng, 1, height - 2);
    grid_set(&grid, (struct point){goal_x, goal_y}, MAZE_GOAL);
    for (int doors = rng_between(rng, 1, 6); doors > 0;) {
        const struct point at = random_cell(rng, &grid);
        if (!maze_entrance_fault(&grid, at)) {
            grid_set(&grid, at, MAZE_ENTRANCE);
            doors--;
        }
    }
    return grid;
}
