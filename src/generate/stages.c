/* The stages of test cases that suit any puzzle. */
#include "generate/examiner.h"

#include "base/array.h"
#include "generate/generate.h"
#include "generate/suite.h"

bool stage_fill_runs(const struct rules *rules, size_t runs, struct rng *rng,
                     struct case_list *cases, struct error *error)
{
    while (cases->count < runs * rules->puzzle->examiner->cases_per_run) {
        struct grid grid;
        if (!case_random_small(rules, rng, &grid, error) || !cases_take(cases, &grid, error))
            return false;
    }
    return true;
}

static bool add_scattered(const struct rules *rules, struct point size, struct rng *rng,
                          struct case_list *cases, struct error *error)
{
    struct grid grid;
    if (!grid_create(&grid, size.x, size.y, rules->puzzle->clear, error))
        return false;
    rules->puzzle->examiner->scatter(rules, rng, &grid);
    return cases_take(cases, &grid, error);
}

static bool add_designed(const struct rules *rules, struct point size, struct rng *rng,
                         struct case_list *cases, struct error *error)
{
    if (!rules->puzzle->designer)
        return add_scattered(rules, size, rng, cases, error);
    struct grid grid;
    return generate_sketch(rules, size.x, size.y, rng, &grid, error) &&
           cases_take(cases, &grid, error);
}

bool stage_known_mistakes(const struct rules *rules, struct rng *rng, struct case_list *cases,
                          struct error *error)
{
    struct form_list forms;
    forms_list(rules->puzzle, &forms);
    for (int i = 0; i < 2 * forms.named_count; i++) {
        const struct mistake_form *form = &forms.items[i % forms.named_count];
        if (!form_is_misreading(form) && !suite_add_witness(rules, 0, form->set, rng, cases, error))
            return false;
    }
    const size_t full = rules->puzzle->examiner->cases_per_run;
    return stage_fill_runs(rules, cases->count / full + 1, rng, cases, error);
}

bool stage_odd_text(const struct rules *rules, struct rng *rng, struct case_list *cases,
                    struct error *error)
{
    const struct examiner *examiner = rules->puzzle->examiner;
    const size_t full = examiner->cases_per_run;
    for (size_t i = 0; i < examiner->manner_count * full; i++) {
        struct case_manner manner = examiner->manners[i / full];
        if (i % full < full - 1)
            manner.end = (struct label){""};
        struct grid grid;
        if (!case_random_small(rules, rng, &grid, error) || !cases_take(cases, &grid, error) ||
            !cases_restyle(cases, cases->count - 1, &manner, rules->puzzle->wall, error))
            return false;
    }
    return true;
}

bool stage_small(const struct rules *rules, struct rng *rng, struct case_list *cases,
                 struct error *error)
{
    return stage_fill_runs(rules, 20, rng, cases, error);
}

bool stage_medium(const struct rules *rules, struct rng *rng, struct case_list *cases,
                  struct error *error)
{
    bool ok = true;
    while (ok && cases->count < 5 * rules->puzzle->examiner->cases_per_run) {
        const int width = rng_between(rng, 7, 24), height = rng_between(rng, 7, 20);
        ok = (cases->count % 3 == 0 ? add_designed : add_scattered)(
            rules, (struct point){width, height}, rng, cases, error);
    }
    return ok;
}

bool stage_large(const struct rules *rules, struct rng *rng, struct case_list *cases,
                 struct error *error)
{
    enum { LARGEST = LARGEST_TEST_SIDE };
    const int least = rules->puzzle->min_side;
    const struct point scattered[] = {
        {LARGEST, least}, {least, LARGEST}, {LARGEST, 6}, {6, LARGEST}};
    const struct point designed[] = {
        {LARGEST, LARGEST}, {LARGEST, 14}, {14, LARGEST}, {110, 40}, {60, 110}};
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(designed); i++)
        ok = add_designed(rules, designed[i], rng, cases, error);
    for (size_t i = 0; ok && i < COUNT_OF(scattered); i++)
        ok = add_scattered(rules, scattered[i], rng, cases, error);
    return ok;
}
