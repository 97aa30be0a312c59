/* Routes, walks and legal moves against the reference data, where it is present. */
#include "hedgehop/puzzles.h"
#include "support/contest.h"
#include "support/disk.h"
#include "support/grids.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

static int next_number(char **text)
{
    return (int)strtol(*text, text, 10);
}

/* Reads clean input without the product's reader, so that the two cannot share a fault. */
static bool solve_next(const struct puzzle *puzzle, char **text, struct solution *solution)
{
    const int width = next_number(text), height = next_number(text);
    struct grid grid;
    struct error error;
    if (!grid_create(&grid, width, height, puzzle->wall, &error))
        return false;
    strsep(text, "\n");
    for (int y = 0; y < height; y++) {
        const char *row = strsep(text, "\n");
        memcpy(grid_row(&grid, y), row, strnlen(row, width));
    }
    cr_assert(puzzle->solve(&grid, solution, &error));
    grid_free(&grid);
    return true;
}

Test(reference, fewest_moves)
{
    char *input = contents_of(shared_path("cases/platform.in"), NULL);
    char *moves = contents_of(shared_path("cases/platform.moves"), NULL);
    int number = 0;
    for (struct solution solution; solve_next(&platform_puzzle, &input, &solution);) {
        number++;
        for (const struct run *run = solution.runs; run < solution.runs + 9; run++) {
            const int expected = next_number(&moves);
            cr_assert_eq(run->outcome == OUTCOME_REACHED ? (int)run->moves : -1, expected,
                         "level %d", number);
        }
        solution_free(&solution);
    }
    cr_assert_eq(number, 300);
}

Test(reference, walks)
{
    char *input = contents_of(shared_path("cases/maze.in"), NULL);
    char *walks = contents_of(shared_path("cases/maze.walks"), NULL);
    int number = 0;
    for (struct solution solution; solve_next(&maze_puzzle, &input, &solution);) {
        number++;
        for (const struct run *run = solution.runs; run < solution.runs + solution.run_count;
             run++) {
            const struct point end = run_position(run, run->step_count);
            const char *expected = strsep(&walks, "\n");
            cr_assert_str_eq(textf("%d %d %d %d %zu %d %d", number, run->start.x, run->start.y,
                                   run->outcome == OUTCOME_REACHED, run->moves, end.x, end.y),
                             expected);
        }
        solution_free(&solution);
    }
    cr_assert_eq(number, 300);
}

Test(reference, the_official_maze_tells_right_from_left)
{
    char *input = contents_of(shared_path("contest/test0.in"), NULL);
    struct solution solution = {0};
    cr_assert(solve_next(&maze_puzzle, &input, &solution));
    for (size_t i = 0; i < solution.run_count; i++) {
        cr_assert_eq(solution.runs[i].outcome, i == 0 ? OUTCOME_LEFT : OUTCOME_REACHED);
        cr_assert_eq(solution.runs[i].moves, i == 0 ? 18 : 65);
    }
    cr_assert_eq(solution.run_count, 2);
    solution_free(&solution);
}

static unsigned moves_named(char *line)
{
    unsigned moves = 0;
    strsep(&line, ":");
    for (const char *word; (word = strsep(&line, " "));)
        for (int move = 0; move < MOVE_COUNT; move++)
            moves |=
                strcmp(platform_contest_rules.base.moves[move].key, word) == 0 ? 1U << move : 0;
    return moves;
}

static void check_diagram(const char *name, const char *rows, char *lists)
{
    struct grid grid = grid_of(rows);
    for (enum brother brother = 0; brother < BROTHER_COUNT; brother++) {
        const struct point at =
            grid_find(&grid, platform_contest_rules.base.actors[brother].symbol);
        for (const char *tile = ".#"; at.x >= 0 && *tile; tile++) {
            grid_set(&grid, at, *tile);
            const unsigned expected = moves_named(strsep(&lists, "\n"));
            cr_expect_eq(platform_legal_moves(&platform_contest_rules, &grid, brother, at),
                         expected, "%s on '%c'", name, *tile);
        }
    }
    grid_free(&grid);
}

Test(reference, the_statements_diagrams)
{
    char *text = contents_of(shared_path("contest/diagrams.txt"), NULL);
    int count = 0;
    strsep(&text, "[");
    for (char *diagram; (diagram = strsep(&text, "[")); count++) {
        const char *name = strsep(&diagram, "\n");
        char *lists = strstr(diagram, "\non clear");
        *lists++ = '\0';
        check_diagram(name, diagram, lists);
    }
    cr_assert_eq(count, 19);
}
