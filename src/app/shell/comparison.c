#include "app/shell/comparison.h"

void comparison_reset(struct rules_comparison *comparison)
{
    auto_solver_free(&comparison->solver);
    document_free(comparison->document);
    *comparison = (struct rules_comparison){.own = comparison->own};
    comparison->own->playback->alongside = NULL;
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

static void follow_case(struct rules_comparison *comparison, const struct document *document,
                        size_t index, const struct rules *rules)
{
    const struct level *level = document_case(document, index);
    const uint64_t revision = document_case_revision(document, index);
    const struct document *old = comparison->document;
    const bool is_same = old && document_rules(old) == rules &&
                         (comparison->revision == revision ||
                          grid_equal(&document_case(old, 0)->grid, &level->grid));
    comparison->revision = revision;
    if (is_same)
        return;
    document_free(comparison->document);
    comparison->document = copy_case(level, rules);
}

static void follow_choice(struct rules_comparison *comparison)
{
    const struct case_result *result = comparison_result(comparison);
    struct playback *chosen = comparison->own->playback, *twins = &comparison->playback;
    chosen->alongside = twins;
    twins->count = 0;
    for (size_t i = 0; result && i < chosen->count; i++) {
        const struct run *twin = comparison_twin(comparison, timeline_run(chosen->timelines[i]));
        if (twin)
            playback_toggle(twins, (size_t)(twin - result->solution.runs));
    }
}

void comparison_update(struct rules_comparison *comparison, const struct document *document,
                       size_t index, const struct rules *rules, enum reach_use use)
{
    if (rules)
        follow_case(comparison, document, index, rules);
    if (!rules || !comparison->document) {
        comparison_reset(comparison);
        return;
    }
    comparison->solver.screen = comparison->own->screen;
    comparison->solver.playback = &comparison->playback;
    auto_solver_update(&comparison->solver, comparison->document, 0, use);
    follow_choice(comparison);
}

const struct case_result *comparison_result(const struct rules_comparison *comparison)
{
    const struct case_result *own = comparison->own->result, *other = comparison->solver.result;
    return own && own->solved && other && other->solved ? other : NULL;
}

const char *comparison_answer(const struct rules_comparison *comparison)
{
    const struct case_result *other = comparison_result(comparison);
    return other ? buffer_text(&other->solution.answer) : NULL;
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

const struct run *comparison_twin(const struct rules_comparison *comparison, const struct run *run)
{
    const struct case_result *own = comparison->own->result, *other = comparison_result(comparison);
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

enum run_difference comparison_difference(const struct rules_comparison *comparison, size_t index)
{
    const struct run *run = &comparison->own->result->solution.runs[index];
    return runs_difference(run, comparison_twin(comparison, run));
}

bool comparison_marks(const struct rules_comparison *comparison, size_t index)
{
    const enum run_difference difference =
        comparison_result(comparison) ? comparison_difference(comparison, index) : RUNS_SAME;
    return difference == RUNS_DIFFER_IN_ANSWER || difference == RUNS_LACK_TWIN;
}

void comparison_choose_telling_run(const struct rules_comparison *comparison)
{
    struct playback *chosen = comparison->own->playback;
    if (!comparison_result(comparison) || chosen->count == 0)
        return;
    size_t best = chosen->runs[0];
    for (size_t i = 0; i < comparison->own->result->solution.run_count; i++)
        if (comparison_difference(comparison, i) > comparison_difference(comparison, best))
            best = i;
    playback_choose(chosen, best);
}

void comparison_draw_routes(const struct rules_comparison *comparison, struct draw_list *list)
{
    const struct case_result *other = comparison_result(comparison);
    const struct playback *chosen = comparison->own->playback;
    const struct pen pen = {color_faded(OTHER_RULES_COLOR, 0.85),
                            .width = 2.6 * draw_route_width(list)};
    for (size_t i = 0; other && i < chosen->count; i++) {
        const struct run *run = timeline_run(chosen->timelines[i]);
        const struct run *twin = comparison_twin(comparison, run);
        if (twin && runs_difference(run, twin) != RUNS_SAME)
            scene_draw_run(list, level_rules(&other->level), twin, pen);
    }
}
