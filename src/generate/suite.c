#include "generate/suite.h"

#include "generate/shrink.h"

#include <assert.h>

enum { WITNESS_TRIES = 2000, WITNESSES_COMPARED = 12, SHAKES = 100 };

/* A suite must not miss a rare witness by bad luck. */
enum { SUITE_TRIES = 20000 };

bool suite_add_witness(const struct rules *rules, mistake_set one, mistake_set other,
                       struct rng *rng, struct case_list *cases, struct error *error)
{
    bool ok = true, apart = false;
    for (int i = 0; ok && !apart && i < WITNESS_TRIES; i++) {
        struct grid grid;
        ok = case_random_small(rules, rng, &grid, error) &&
             grade_tells_apart((struct written_case){rules, &grid, NULL}, one, other, &apart,
                               error) &&
             (!apart || cases_take(cases, &grid, error));
        grid_free(&grid);
    }
    return ok;
}

struct mistaken_program {
    const struct rules *rules;
    mistake_set mistakes;
};

static bool find_witness(void *context, const struct case_list *candidates, size_t *found,
                         struct error *error)
{
    const struct mistaken_program *program = context;
    bool apart = false;
    const bool ok = grade_tells_apart(cases_written(candidates, 0, program->rules), 0,
                                      program->mistakes, &apart, error);
    *found = apart ? 0 : 1;
    return ok;
}

bool suite_shrink_witness(const struct rules *rules, mistake_set mistakes, struct grid *grid,
                          struct rng *rng, struct error *error)
{
    struct mistaken_program program = {rules, mistakes};
    return shrink_case(rules, grid, &(struct shrink_test){find_witness, &program, 1, SHAKES}, rng,
                       error);
}

/* Suites */

struct member {
    struct grid grid;
    const struct case_manner *manner;
    form_set caught;
};

struct suite {
    const struct rules *rules;
    struct rng *rng;
    struct error *error;
    struct form_list forms;
    struct member members[MOST_FORMS + SUITE_CASES];
    int count;
};

/* What a case must go on showing while it shrinks. */
struct purpose {
    struct suite *suite;
    const struct case_manner *manner;
    form_set shown;
    form_set spared; /* forms that it may not catch as well */
};

static const struct case_manner strict = {0};

static bool add_written(struct case_list *cases, const struct suite *suite, const struct grid *grid,
                        const struct case_manner *manner)
{
    return cases_add_copies(cases, grid, 1, suite->error) &&
           cases_restyle(cases, cases->count - 1, manner, suite->rules->puzzle->wall, suite->error);
}

static bool try_case(const struct purpose *purpose, const struct grid *grid, form_set wanted,
                     form_set *caught)
{
    const struct suite *suite = purpose->suite;
    struct case_list one = {0};
    *caught = 0;
    const bool ok = add_written(&one, suite, grid, purpose->manner) &&
                    grade_forms(cases_written(&one, 0, suite->rules), &suite->forms, wanted, caught,
                                suite->error);
    cases_free(&one);
    return ok;
}

static bool serves(const struct purpose *purpose, const struct grid *grid, bool *serving)
{
    form_set shown, unspared = 0;
    const bool ok = try_case(purpose, grid, purpose->shown, &shown) &&
                    (shown != purpose->shown || !purpose->spared ||
                     try_case(purpose, grid, purpose->spared, &unspared));
    *serving = shown == purpose->shown && !unspared;
    for (int i = 0; *serving && i < purpose->suite->count; i++)
        *serving = !grid_equal(&purpose->suite->members[i].grid, grid);
    return ok;
}

static bool find_serving(void *purpose, const struct case_list *candidates, size_t *found,
                         struct error *error)
{
    (void)error; /* it is the suite's */
    bool serving;
    const bool ok = serves(purpose, &candidates->items[0], &serving);
    *found = serving ? 0 : 1;
    return ok;
}

/* Shrinks the grid, which serves the purpose, and takes it. */
static bool add_member(struct purpose *purpose, struct grid *grid)
{
    struct suite *suite = purpose->suite;
    /* No shakes: a little room to spare makes a case easier to read. */
    const struct shrink_test test = {find_serving, purpose, 1, 0};
    form_set caught = 0;
    const bool ok =
        (!purpose->shown || shrink_case(suite->rules, grid, &test, suite->rng, suite->error)) &&
        try_case(purpose, grid, ~(form_set)0, &caught);
    suite->members[suite->count++] = (struct member){*grid, purpose->manner, caught};
    *grid = (struct grid){0};
    return ok;
}

/* Of a few witnesses to the form, adds the one that catches the fewest other mistakes. */
static bool add_witness(struct suite *suite, int form)
{
    const struct purpose any = {suite, &suite->forms.items[form].manner, (form_set)1 << form, 0};
    const form_set named = forms_named(&suite->forms);
    struct purpose purpose = any;
    const int patience = form < suite->forms.named_count ? SUITE_TRIES : WITNESS_TRIES;
    struct grid best = {0};
    bool ok = true;
    for (int tries = 0, compared = 0;
         ok && compared < WITNESSES_COMPARED && tries < (compared ? WITNESS_TRIES : patience);
         tries++) {
        struct grid grid;
        bool serving = false;
        form_set caught = 0;
        ok = case_random_small(suite->rules, suite->rng, &grid, suite->error) &&
             serves(&any, &grid, &serving) && (!serving || try_case(&any, &grid, named, &caught));
        if (ok && serving &&
            (compared++ == 0 ||
             __builtin_popcountll(named & ~caught) > __builtin_popcountll(purpose.spared))) {
            purpose.spared = named & ~caught;
            grid_free(&best);
            ok = grid_copy(&best, &grid, suite->error);
        }
        grid_free(&grid);
    }
    ok = ok && (!best.cells || add_member(&purpose, &best));
    grid_free(&best);
    return ok;
}

/* What the members catch, leaving out those two; -1 is none. */
static form_set caught_without(const struct suite *suite, int one, int other)
{
    form_set caught = 0;
    for (int i = 0; i < suite->count; i++)
        caught |= i == one || i == other ? 0 : suite->members[i].caught;
    return caught;
}

static void remove_member(struct suite *suite, int index)
{
    grid_free(&suite->members[index].grid);
    suite->count--;
    for (int i = index; i < suite->count; i++)
        suite->members[i] = suite->members[i + 1];
}

static bool is_first_form(const struct form_list *forms, int form)
{
    return form < forms->named_count &&
           (form == 0 || mistakes_named(forms->items[form].set ^ forms->items[form - 1].set));
}

/* Puts the grid in place of two members, if it catches all that only they do. */
static bool replace_two(struct suite *suite, struct grid *grid, form_set caught)
{
    const form_set all = caught_without(suite, -1, -1);
    for (int last = suite->count - 1; last > 0; last--) {
        for (int other = last - 1; other >= 0; other--) {
            struct purpose purpose = {suite, &strict, all & ~caught_without(suite, last, other), 0};
            if (purpose.shown & ~caught)
                continue;
            remove_member(suite, last);
            remove_member(suite, other);
            return add_member(&purpose, grid);
        }
    }
    return true;
}

/* There are more forms than cases, so the last members must share their work. */
static bool merge_members(struct suite *suite)
{
    const form_set all = caught_without(suite, -1, -1);
    for (int i = suite->count - 1; i >= 0 && suite->count > SUITE_CASES; i--)
        if (caught_without(suite, i, -1) == all)
            remove_member(suite, i);
    const struct purpose any = {suite, &strict, 0, 0};
    bool ok = true;
    for (int tries = 0; ok && suite->count > SUITE_CASES && tries < SUITE_TRIES; tries++) {
        struct grid grid;
        form_set caught;
        bool is_new;
        ok = case_random_small(suite->rules, suite->rng, &grid, suite->error) &&
             serves(&any, &grid, &is_new) && try_case(&any, &grid, all, &caught) &&
             (!is_new || replace_two(suite, &grid, caught));
        grid_free(&grid);
    }
    return ok && (suite->count <= SUITE_CASES ||
                  error_set(suite->error, "found no %d cases that catch every known mistake",
                            SUITE_CASES));
}

/* Goes through the mistakes again, and takes random cases if these rules show too few. */
static bool fill_up(struct suite *suite)
{
    const form_set shown = caught_without(suite, -1, -1);
    bool ok = true;
    for (int form = 0; ok && form < suite->forms.count && suite->count < SUITE_CASES; form++)
        ok = !(shown >> form & 1) || add_witness(suite, form);
    while (ok && suite->count < SUITE_CASES) {
        struct purpose any = {suite, &strict, 0, 0};
        struct grid grid;
        bool is_new;
        ok = case_random_small(suite->rules, suite->rng, &grid, suite->error) &&
             serves(&any, &grid, &is_new) && (!is_new || add_member(&any, &grid));
        grid_free(&grid);
    }
    return ok;
}

bool suite_find_possible(const struct rules *rules, form_set wanted, form_set *possible,
                         struct error *error)
{
    struct suite suite = {rules, &(struct rng){1}, error, .count = 0};
    forms_list(rules->puzzle, &suite.forms);
    *possible = 0;
    bool ok = true;
    for (int form = 0; form < suite.forms.count; form++) {
        const struct purpose purpose = {&suite, &suite.forms.items[form].manner,
                                        wanted & (form_set)1 << form, 0};
        bool is_shown = false;
        for (int tries = 0; ok && purpose.shown && !is_shown && tries < SUITE_TRIES; tries++) {
            struct grid grid;
            ok = case_random_small(rules, suite.rng, &grid, error) &&
                 serves(&purpose, &grid, &is_shown);
            grid_free(&grid);
        }
        *possible |= is_shown ? purpose.shown : 0;
    }
    return ok;
}

bool suite_make(const struct rules *rules, struct rng *rng, struct case_list *cases,
                struct error *error)
{
    assert(suite_is_offered(rules->puzzle));
    struct suite suite = {rules, rng, error, .count = 0};
    forms_list(rules->puzzle, &suite.forms);
    bool ok = true;
    for (int form = 0; ok && form < suite.forms.count; form++)
        if (is_first_form(&suite.forms, form) || !(caught_without(&suite, -1, -1) >> form & 1))
            ok = add_witness(&suite, form);
    ok = ok && merge_members(&suite) && fill_up(&suite);
    for (int i = 0; i < suite.count; i++) {
        ok = ok && add_written(cases, &suite, &suite.members[i].grid, suite.members[i].manner);
        grid_free(&suite.members[i].grid);
    }
    return ok;
}
