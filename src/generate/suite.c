#include "generate/suite.h"

#include "generate/grade.h"
#include "generate/scatter.h"
#include "generate/shrink.h"

enum { WITNESS_TRIES = 2000, WITNESSES_COMPARED = 12, SHAKES = 100 };

bool suite_add_witness(const struct puzzle *puzzle, mistake_set one, mistake_set other,
                       struct rng *rng, struct case_list *cases, struct error *error)
{
    bool ok = true, apart = false;
    for (int i = 0; ok && !apart && i < WITNESS_TRIES; i++) {
        struct grid grid;
        ok = scatter_small_case(puzzle, rng, &grid, error) &&
             grade_tells_apart(puzzle, &grid, one, other, &apart, error) &&
             (!apart || cases_take(cases, &grid, error));
        grid_free(&grid);
    }
    return ok;
}

/* What a case must go on showing while it shrinks. */
struct purpose {
    const struct puzzle *puzzle;
    mistake_set shown;
    mistake_set spared;            /* mistakes that it may not catch as well */
    const struct case_list *taken; /* cases that it may not become */
};

static bool serves(const struct purpose *purpose, const struct grid *grid, bool *serving,
                   struct error *error)
{
    if (!grade_tells_apart(purpose->puzzle, grid, 0, purpose->shown, serving, error))
        return false;
    mistake_set caught = 0;
    if (*serving && purpose->spared && !grade_case(purpose->puzzle, grid, &caught, error))
        return false;
    *serving = *serving && !(caught & purpose->spared) && !cases_include(purpose->taken, grid);
    return true;
}

static bool find_serving(void *context, const struct case_list *candidates, size_t *found,
                         struct error *error)
{
    bool serving;
    if (!serves(context, &candidates->items[0], &serving, error))
        return false;
    *found = serving ? 0 : 1;
    return true;
}

bool suite_shrink_witness(const struct puzzle *puzzle, mistake_set mistakes, struct grid *grid,
                          struct rng *rng, struct error *error)
{
    struct purpose purpose = {puzzle, mistakes, 0, &(struct case_list){0}};
    return shrink_case(puzzle, grid, &(struct shrink_test){find_serving, &purpose, 1, SHAKES}, rng,
                       error);
}

/* Picks the witness that catches the fewest other mistakes, and spares those that it misses. */
static bool pick_witness(struct purpose *purpose, struct rng *rng, struct grid *best,
                         struct error *error)
{
    const struct puzzle *puzzle = purpose->puzzle;
    struct case_list found = {0};
    bool ok = true;
    for (int i = 0; ok && ~purpose->spared != purpose->shown; i++) {
        if (i >= WITNESSES_COMPARED && best->cells)
            break;
        mistake_set caught = 0;
        cases_truncate(&found, 0);
        ok = suite_add_witness(puzzle, 0, purpose->shown, rng, &found, error) &&
             (found.count == 0 || grade_case(puzzle, found.items, &caught, error));
        if (ok && caught && !cases_include(purpose->taken, found.items) &&
            __builtin_popcount(~caught) > __builtin_popcount(purpose->spared)) {
            purpose->spared = ~caught;
            grid_free(best);
            ok = grid_copy(best, found.items, error);
        }
    }
    cases_free(&found);
    return ok;
}

bool suite_make(const struct puzzle *puzzle, struct rng *rng, struct case_list *cases,
                struct error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < SUITE_CASES; i++) {
        struct purpose purpose = {puzzle, 1U << i % puzzle->mistake_count, 0, cases};
        /* No shakes: a little room to spare makes a case easier to read. */
        const struct shrink_test test = {find_serving, &purpose, 1, 0};
        struct grid grid = {0};
        ok = pick_witness(&purpose, rng, &grid, error) &&
             shrink_case(puzzle, &grid, &test, rng, error) && cases_take(cases, &grid, error);
        grid_free(&grid);
    }
    return ok;
}
