#include "generate/changes.h"

#include "base/array.h"
#include "base/text.h"

#include "os/job.h"

#include <stdlib.h>

enum { WITNESS_ATTEMPTS = 400 };

void change_list_add(struct change_list *list, struct change change)
{
    struct change *items = array_grow(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items) {
        list->failed = true;
        return;
    }
    list->items = items;
    items[list->count++] = change;
}

bool changes_list(const struct rules *rules, struct change_list *list, struct error *error)
{
    rules_theorist(rules)->list_changes(rules, list);
    return !list->failed || error_no_memory(error);
}

struct rules *changes_copy_rules(const struct rules *rules, struct error *error)
{
    struct rules *copy = malloc(rules_theorist(rules)->rules_size);
    if (copy)
        rules_theorist(rules)->copy_mistaken(rules, 0, copy);
    else
        error_no_memory(error);
    return copy;
}

bool model_predict(struct model model, const struct grid *grid, int line, line_value *value,
                   struct error *error)
{
    const struct theorist *theorist = rules_theorist(model.rules);
    if (!model.quirks)
        return theorist->predict(model.rules, grid, line, value, error);
    const struct level level = level_under(model.rules, *grid);
    struct buffer answer = {0};
    const bool ok = level_answer_mistaken(&level, model.quirks, &answer, error);
    const char *text = buffer_text(&answer);
    for (int i = 0; i < line; i++)
        text = text_next_line(text);
    *value = theorist->read_line(model.rules, line, text);
    buffer_free(&answer);
    return ok;
}

bool rivals_differ_on(struct rivals rivals, const struct grid *grid, bool *differ,
                      struct error *error)
{
    line_value one = 0, other = 0;
    const bool ok = model_predict(rivals.one, grid, rivals.line, &one, error) &&
                    model_predict(rivals.other, grid, rivals.line, &other, error);
    *differ = one != other;
    return ok;
}

bool rivals_add_witness(struct rivals rivals, struct rng *rng, struct case_list *cases,
                        struct error *error)
{
    const struct rules *one = rivals.one.rules, *other = rivals.other.rules;
    const bool is_about_rules = rivals.one.quirks == rivals.other.quirks;
    bool ok = true, differ = false;
    for (int attempt = 0; ok && !differ && attempt < WITNESS_ATTEMPTS; attempt++) {
        struct grid grid = {0};
        ok = (is_about_rules ? rules_theorist(one)->draw_witness(one, other, rivals.line, attempt,
                                                                 rng, &grid, error)
                             : case_random_small(one, rng, &grid, error)) &&
             (!grid.cells || rivals_differ_on(rivals, &grid, &differ, error)) &&
             (!differ || cases_take(cases, &grid, error));
        grid_free(&grid);
    }
    return ok;
}

bool rivals_ensure_witness(struct rivals rivals, struct rng *rng, struct case_list *cases,
                           struct error *error)
{
    /* The latest cases were made for the most similar changes. */
    bool differ = false;
    for (size_t i = cases->count; i > 0 && !differ; i--)
        if (!rivals_differ_on(rivals, &cases->items[i - 1], &differ, error))
            return false;
    return differ || rivals_add_witness(rivals, rng, cases, error);
}

bool changes_add_witnesses(const struct rules *rules, struct rng *rng, struct case_list *cases,
                           struct error *error)
{
    const struct theorist *theorist = rules_theorist(rules);
    if (!theorist)
        return true;
    struct change_list list = {0};
    struct rules *changed = changes_copy_rules(rules, error);
    bool ok = changed && changes_list(rules, &list, error);
    for (size_t i = 0; ok && i < list.count; i++) {
        job_report_again();
        theorist->copy_mistaken(rules, 0, changed);
        if (!theorist->apply(rules, &list.items[i], changed))
            continue;
        for (int line = 0; ok && line < answer_line_count(rules); line++)
            if (list.items[i].lines & 1U << line)
                ok = rivals_ensure_witness(
                    (struct rivals){{.rules = rules}, {.rules = changed}, line}, rng, cases, error);
    }
    free(list.items);
    free(changed);
    return ok;
}
