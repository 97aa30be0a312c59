/* The case on show, kept solved under other rules. */
#include "app/rules/rules_internal.h"

void comparison_free(struct rules_comparison *comparison)
{
    auto_solver_free(&comparison->solver);
    document_free(comparison->document);
    *comparison = (struct rules_comparison){0};
}

/* Without the tiles that those rules lack. NULL when out of memory. */
static struct document *copy_case(const struct level *level, const struct rules *rules)
{
    struct error ignored;
    struct document *copy = document_from_level("", level, &ignored);
    if (copy && document_change_rules(copy, &(struct rules_change){.rules = rules}, &ignored))
        return copy;
    document_free(copy);
    return NULL;
}

static void follow_case(struct rules_comparison *comparison, const struct app *app,
                        const struct rules *rules)
{
    const uint64_t revision = document_case_revision(app->document, app->case_index);
    const struct document *old = comparison->document;
    const bool is_same = old && document_rules(old) == rules &&
                         (comparison->revision == revision ||
                          grid_equal(&document_case(old, 0)->grid, &app_level(app)->grid));
    comparison->revision = revision;
    if (is_same)
        return;
    document_free(comparison->document);
    comparison->document = copy_case(app_level(app), rules);
}

static void follow_choice(struct rules_comparison *comparison, const struct app *app)
{
    const struct case_result *result = comparison_result(app);
    struct playback *twins = &comparison->playback;
    twins->count = 0;
    for (size_t i = 0; result && i < app->playback.count; i++) {
        const struct run *twin = comparison_twin(app, timeline_run(app->playback.timelines[i]));
        if (twin)
            playback_toggle(twins, (size_t)(twin - result->solution.runs));
    }
}

void comparison_update(struct rules_comparison *comparison, struct app *app,
                       const struct rules *rules)
{
    if (rules)
        follow_case(comparison, app, rules);
    if (!rules || !comparison->document) {
        comparison_free(comparison);
        return;
    }
    comparison->solver.screen = &app->screen;
    comparison->solver.playback = &comparison->playback;
    auto_solver_update(&comparison->solver, comparison->document, 0, app_reach_use(app));
    follow_choice(comparison, app);
}

const struct case_result *comparison_result(const struct app *app)
{
    const struct case_result *own = app->solver.result,
                             *other = app->rules->comparison.solver.result;
    return own && own->solved && other && other->solved ? other : NULL;
}

/* Actors and goals are known by their letters; where the rules have no actors, by their starts. */
static bool are_twins(const struct rules *a, const struct run *run, const struct rules *b,
                      const struct run *other)
{
    const bool same_actor = a->actor_count > 0
                                ? a->actors[run->actor].symbol == b->actors[other->actor].symbol
                                : point_equal(run->start, other->start);
    return same_actor && a->goals[run->goal].symbol == b->goals[other->goal].symbol;
}

const struct run *comparison_twin(const struct app *app, const struct run *run)
{
    const struct case_result *own = app->solver.result, *other = comparison_result(app);
    const size_t count = other->solution.run_count, place = (size_t)(run - own->solution.runs);
    /* It is nearly always in the same place. */
    for (size_t i = 0; i < count; i++) {
        const struct run *twin = &other->solution.runs[(place + i) % count];
        if (are_twins(level_rules(&own->level), run, level_rules(&other->level), twin))
            return twin;
    }
    return NULL;
}

static bool same_route(const struct run *a, const struct run *b)
{
    if (a->outcome != b->outcome || a->moves != b->moves || a->step_count != b->step_count)
        return false;
    for (size_t i = 0; i < a->step_count; i++)
        if (!point_equal(a->steps[i].to, b->steps[i].to))
            return false;
    return true;
}

enum run_difference runs_difference(const struct run *run, const struct run *twin)
{
    const bool reaches = run->outcome == OUTCOME_REACHED;
    if (!twin)
        return reaches ? RUNS_LACK_TWIN : RUNS_SAME;
    if (reaches != (twin->outcome == OUTCOME_REACHED))
        return RUNS_DIFFER_IN_ANSWER;
    return same_route(run, twin) ? RUNS_SAME : RUNS_DIFFER_IN_ROUTE;
}

enum run_difference comparison_difference(const struct app *app, size_t index)
{
    const struct run *run = &app->solver.result->solution.runs[index];
    return runs_difference(run, comparison_twin(app, run));
}
