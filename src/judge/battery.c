#include "judge/battery.h"

#include "base/array.h"
#include "generate/generate.h"
#include "generate/scatter.h"
#include "generate/suite.h"
#include "judge/bench.h"
#include "puzzles/platform/probes.h"

#include <string.h>

enum { LARGEST = PLATFORM_CONTEST_SIDE - 1 };

/* A run of mazes costs no more than a run of levels, and holds ten times as many. */
static size_t runs_of(const struct puzzle *puzzle, size_t runs)
{
    return runs * (puzzle->id == PUZZLE_PLATFORM ? LEVELS_A_RUN : MAZES_A_RUN);
}

static bool fill_with_small(const struct puzzle *puzzle, size_t count, struct rng *rng,
                            struct case_list *cases, struct error *error)
{
    while (cases->count < count) {
        struct grid grid;
        if (!scatter_small_case(puzzle, rng, &grid, error) || !cases_take(cases, &grid, error))
            return false;
    }
    return true;
}

static bool add_scattered(const struct puzzle *puzzle, struct point size, struct rng *rng,
                          struct case_list *cases, struct error *error)
{
    struct grid grid;
    if (!grid_create(&grid, size.x, size.y, puzzle->clear, error))
        return false;
    scatter_case(puzzle, rng, &grid);
    return cases_take(cases, &grid, error);
}

static bool add_designed(const struct puzzle *puzzle, struct point size, struct rng *rng,
                         struct case_list *cases, struct error *error)
{
    struct grid grid;
    return generate_sketch(puzzle, size.x, size.y, rng, &grid, error) &&
           cases_take(cases, &grid, error);
}

static bool make_witnesses(const struct puzzle *puzzle, struct rng *rng, struct case_list *cases,
                           struct error *error)
{
    for (size_t i = 0; i < 2 * puzzle->mistake_count; i++)
        if (!suite_add_witness(puzzle, 0, 1U << i % puzzle->mistake_count, rng, cases, error))
            return false;
    return fill_with_small(puzzle, runs_of(puzzle, 2), rng, cases, error);
}

static bool make_probes(const struct puzzle *puzzle, struct rng *rng, struct case_list *cases,
                        struct error *error)
{
    if (!probes_add(rng, cases, error))
        return false;
    const size_t runs = (cases->count + LEVELS_A_RUN - 1) / LEVELS_A_RUN;
    return fill_with_small(puzzle, runs_of(puzzle, runs), rng, cases, error);
}

static bool make_small(const struct puzzle *puzzle, struct rng *rng, struct case_list *cases,
                       struct error *error)
{
    return fill_with_small(puzzle, runs_of(puzzle, 20), rng, cases, error);
}

static bool make_medium(const struct puzzle *puzzle, struct rng *rng, struct case_list *cases,
                        struct error *error)
{
    bool ok = true;
    while (ok && cases->count < runs_of(puzzle, 5)) {
        const int width = rng_between(rng, 7, 24), height = rng_between(rng, 7, 20);
        ok = (cases->count % 3 == 0 ? add_designed : add_scattered)(
            puzzle, (struct point){width, height}, rng, cases, error);
    }
    return ok;
}

/* Corridors one above another, joined at alternate ends: a route of several hundred moves. */
static bool add_switchback(struct case_list *cases, struct error *error)
{
    enum { WIDTH = 41, STOREYS = 14 };
    struct grid grid;
    if (!grid_create(&grid, WIDTH, 2 * STOREYS, PLATFORM_SOLID, error))
        return false;
    for (int storey = 0; storey < STOREYS; storey++) {
        const int y = 2 * storey, end = storey % 2 == 0 ? WIDTH - 1 : 0;
        memset(grid_row(&grid, y), PLATFORM_CLEAR, WIDTH);
        if (storey > 0) {
            grid_set(&grid, (struct point){end, y}, PLATFORM_LADDER);
            grid_set(&grid, (struct point){end, y - 1}, PLATFORM_LADDER);
        }
    }
    for (int i = 0; i < BROTHER_COUNT; i++) {
        grid_set(&grid, (struct point){WIDTH - 1 - i, grid.height - 2},
                 platform_brothers[i].symbol);
        grid_set(&grid, (struct point){WIDTH - 1 - i, 8 * i}, platform_goals[i].symbol);
    }
    return cases_take(cases, &grid, error);
}

/* One path that sweeps the whole maze, with the goal seen only from its last corridor. */
static bool add_serpentine(struct case_list *cases, struct error *error)
{
    struct grid grid;
    if (!grid_create(&grid, LARGEST, LARGEST, MAZE_WALL, error))
        return false;
    for (int y = 1; y < LARGEST; y += 2) {
        memset(grid_row(&grid, y) + 1, MAZE_OPEN, LARGEST - 2);
        if (y > 1)
            grid_set(&grid, (struct point){y % 4 == 1 ? 1 : LARGEST - 2, y - 1}, MAZE_OPEN);
    }
    grid_set(&grid, (struct point){0, 1}, MAZE_ENTRANCE);
    grid_set(&grid, (struct point){LARGEST / 2, LARGEST - 2}, MAZE_GOAL);
    return cases_take(cases, &grid, error);
}

static bool make_large(const struct puzzle *puzzle, struct rng *rng, struct case_list *cases,
                       struct error *error)
{
    const int least = puzzle->min_side;
    const struct point scattered[] = {
        {LARGEST, least}, {least, LARGEST}, {LARGEST, 6}, {6, LARGEST}};
    const struct point designed[] = {
        {LARGEST, LARGEST}, {LARGEST, 14}, {14, LARGEST}, {110, 40}, {60, 110}};
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(designed); i++)
        ok = add_designed(puzzle, designed[i], rng, cases, error);
    for (size_t i = 0; ok && i < COUNT_OF(scattered); i++)
        ok = add_scattered(puzzle, scattered[i], rng, cases, error);
    return ok && (puzzle->id == PUZZLE_PLATFORM ? add_switchback : add_serpentine)(cases, error);
}

static const struct battery_stage level_stages[] = {
    {"Looking for known mistakes", 0.05, true, make_witnesses},
    {"Trying each move", 0.3, true, make_probes},
    {"Trying small cases", 0.4, true, make_small},
    {"Trying medium cases", 0.15, false, make_medium},
    {"Trying large cases", 0.1, false, make_large},
    {0},
};

static const struct battery_stage maze_stages[] = {
    {"Looking for known mistakes", 0.1, true, make_witnesses},
    {"Trying small cases", 0.6, true, make_small},
    {"Trying medium cases", 0.2, false, make_medium},
    {"Trying large cases", 0.1, false, make_large},
    {0},
};

const struct battery_stage *const battery_stages[PUZZLE_COUNT] = {
    [PUZZLE_PLATFORM] = level_stages,
    [PUZZLE_MAZE] = maze_stages,
};
