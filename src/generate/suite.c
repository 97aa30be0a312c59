#include "generate/suite.h"

#include "generate/shrink.h"

#include <assert.h>

enum { WITNESS_TRIES = 2000, WITNESSES_COMPARED = 12, SHAKES = 100 };

static bool answers_otherwise(const struct rules *rules, const struct grid *grid,
                              mistake_set mistakes, const struct buffer *answer, bool *otherwise,
                              struct error *error)
{
    const struct level level = level_under(rules, *grid);
    struct buffer own = {0};
    const bool ok = level_answer_mistaken(&level, mistakes, &own, error);
    *otherwise = !buffer_equal(&own, answer);
    buffer_free(&own);
    return ok;
}

bool grade_tells_apart(const struct rules *rules, const struct grid *grid, mistake_set one,
                       mistake_set other, bool *apart, struct error *error)
{
    const struct level level = level_under(rules, *grid);
    struct buffer answer = {0};
    const bool ok = level_answer_mistaken(&level, one, &answer, error) &&
                    answers_otherwise(rules, grid, other, &answer, apart, error);
    buffer_free(&answer);
    return ok;
}

bool grade_case(const struct rules *rules, const struct grid *grid, mistake_set *caught,
                struct error *error)
{
    const struct level level = level_under(rules, *grid);
    struct buffer answer = {0};
    bool ok = level_answer(&level, &answer, error);
    *caught = 0;
    for (size_t i = 0; ok && i < rules->puzzle->mistake_count; i++) {
        bool otherwise;
        ok = answers_otherwise(rules, grid, 1U << i, &answer, &otherwise, error);
        *caught |= (mistake_set)otherwise << i;
    }
    buffer_free(&answer);
    return ok;
}

bool suite_add_witness(const struct rules *rules, mistake_set one, mistake_set other,
                       struct rng *rng, struct case_list *cases, struct error *error)
{
    bool ok = true, apart = false;
    for (int i = 0; ok && !apart && i < WITNESS_TRIES; i++) {
        struct grid grid;
        ok = case_random_small(rules, rng, &grid, error) &&
             grade_tells_apart(rules, &grid, one, other, &apart, error) &&
             (!apart || cases_take(cases, &grid, error));
        grid_free(&grid);
    }
    return ok;
}

/* What a case must go on showing while it shrinks. */
struct witness_purpose {
    const struct rules *rules;
    mistake_set shown;
    mistake_set spared;            /* mistakes that it may not catch as well */
    const struct case_list *taken; /* cases that it may not become */
};

static bool serves(const struct witness_purpose *purpose, const struct grid *grid, bool *serving,
                   struct error *error)
{
    if (!grade_tells_apart(purpose->rules, grid, 0, purpose->shown, serving, error))
        return false;
    mistake_set caught = 0;
    if (*serving && purpose->spared && !grade_case(purpose->rules, grid, &caught, error))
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

bool suite_shrink_witness(const struct rules *rules, mistake_set mistakes, struct grid *grid,
                          struct rng *rng, struct error *error)
{
    struct witness_purpose purpose = {rules, mistakes, 0, &(struct case_list){0}};
    return shrink_case(rules, grid, &(struct shrink_test){find_serving, &purpose, 1, SHAKES}, rng,
                       error);
}

/* Picks the witness that catches the fewest other mistakes, and spares those that it misses.
 * `best` stays empty when there is none. */
static bool pick_witness(struct witness_purpose *purpose, struct rng *rng, struct grid *best,
                         struct error *error)
{
    const struct rules *rules = purpose->rules;
    struct case_list found = {0};
    bool ok = true;
    for (int i = 0; ok && i < WITNESSES_COMPARED && ~purpose->spared != purpose->shown; i++) {
        mistake_set caught = 0;
        cases_truncate(&found, 0);
        ok = suite_add_witness(rules, 0, purpose->shown, rng, &found, error) &&
             (found.count == 0 || grade_case(rules, found.items, &caught, error));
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

bool suite_make(const struct rules *rules, struct rng *rng, struct case_list *cases,
                struct error *error)
{
    assert(suite_is_offered(rules->puzzle));
    bool ok = true;
    for (size_t i = 0; ok && i < SUITE_CASES; i++) {
        struct witness_purpose purpose = {rules, 1U << i % rules->puzzle->mistake_count, 0, cases};
        /* No shakes: a little room to spare makes a case easier to read. */
        const struct shrink_test test = {find_serving, &purpose, 1, 0};
        struct grid grid = {0};
        ok = pick_witness(&purpose, rng, &grid, error) &&
             (grid.cells ? shrink_case(rules, &grid, &test, rng, error)
                         : case_random_small(rules, rng, &grid, error)) &&
             cases_take(cases, &grid, error);
        grid_free(&grid);
    }
    return ok;
}
