#include "core/solver.h"
#include "puzzles/maze/maze.h"

static void check_entrances(const struct grid *grid, struct problem_list *problems)
{
    struct point at = grid_find(grid, MAZE_ENTRANCE);
    if (at.x < 0)
        problems_add(problems, SEVERITY_WARNING, NOWHERE,
                     "there is no entrance; expected at least one 'E' on the rim");
    for (; at.x >= 0; at = grid_find_next(grid, MAZE_ENTRANCE, at)) {
        const char *fault = maze_entrance_fault(grid, at);
        if (fault)
            problems_add(problems, SEVERITY_ERROR, at, "misplaced 'E': %s", fault);
    }
}

/* Checks `length` cells of the rim, and reports a gap once however wide it is. */
static void check_side(const struct grid *grid, struct point at, enum direction along, int length,
                       struct problem_list *problems)
{
    char previous = MAZE_WALL;
    for (int i = 0; i < length; i++, at = point_step(at, along)) {
        const char tile = grid_get(grid, at);
        if (tile == MAZE_GOAL)
            problems_add(problems, SEVERITY_WARNING, at,
                         "the goal is on the rim; expected only 'X' and 'E' there");
        else if (tile == MAZE_OPEN && previous != MAZE_OPEN)
            problems_add(problems, SEVERITY_WARNING, at,
                         "the rim is open; expected only 'X' and 'E' there");
        previous = tile;
    }
}

void maze_find_problems(const struct level *level, struct problem_list *problems)
{
    const struct grid *grid = &level->grid;
    const int width = grid->width, height = grid->height;
    level_check_markers(level, problems);
    check_entrances(grid, problems);
    check_side(grid, (struct point){0, 0}, DIRECTION_RIGHT, width, problems);
    check_side(grid, (struct point){0, 1}, DIRECTION_DOWN, height - 2, problems);
    check_side(grid, (struct point){width - 1, 1}, DIRECTION_DOWN, height - 2, problems);
    check_side(grid, (struct point){0, height - 1}, DIRECTION_RIGHT, width, problems);
}
