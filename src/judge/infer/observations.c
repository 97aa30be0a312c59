#include "judge/infer/observations.h"

#include "base/hash.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static struct observation observe(const struct rules *rules, const struct logged_answer *logged)
{
    struct observation seen = {logged->grid, .follows_larger = logged->follows_larger};
    const char *text = buffer_text(&logged->answer);
    for (int line = 0; line < answer_line_count(rules); line++, text = text_next_line(text)) {
        seen.said[line] = rules_theorist(rules)->read_line(rules, line, text);
        seen.is_stray |= seen.said[line] == LINE_UNREADABLE;
    }
    seen.hash = hash_bytes(seen.grid.cells, grid_area(&seen.grid)) + (uint64_t)seen.grid.width;
    return seen;
}

static int compare_observations(const void *first, const void *second)
{
    const struct observation *a = first, *b = second;
    const size_t a_size = case_is_small(&a->grid) ? 0 : grid_area(&a->grid);
    const size_t b_size = case_is_small(&b->grid) ? 0 : grid_area(&b->grid);
    if (a_size != b_size)
        return a_size < b_size ? -1 : 1;
    if (a->hash != b->hash)
        return a->hash < b->hash ? -1 : 1;
    return memcmp(a->said, b->said, sizeof a->said);
}

bool observations_gather(struct observations *evidence, const struct answer_log *answers,
                         bool only_growing, struct error *error)
{
    observations_free(evidence);
    struct observation *items = evidence->items = calloc(answers->count + 1, sizeof *items);
    if (!items)
        return error_no_memory(error);
    size_t count = 0;
    for (size_t i = 0; i < answers->count; i++)
        if (!answers->items[i].text && !(only_growing && answers->items[i].follows_larger))
            items[count++] = observe(answers->rules, &answers->items[i]);
    qsort(items, count, sizeof *items, compare_observations);
    for (size_t i = 0; i < count; i++) {
        struct observation *last = evidence->count > 0 ? &items[evidence->count - 1] : NULL;
        const bool is_again = last && grid_equal(&last->grid, &items[i].grid);
        if (is_again && compare_observations(last, &items[i]) == 0) {
            last->follows_larger &= items[i].follows_larger;
            continue;
        }
        evidence->has_strays |= items[i].is_stray;
        evidence->is_fickle |= is_again;
        evidence->small_count += case_is_small(&items[i].grid);
        items[evidence->count++] = items[i];
    }
    return true;
}

void observations_free(struct observations *evidence)
{
    free(evidence->items);
    *evidence = (struct observations){0};
}

bool observation_fits(const struct observation *seen, struct model model, int line, bool *fits,
                      struct error *error)
{
    line_value predicted = 0;
    const bool ok = model_predict(model, &seen->grid, line, &predicted, error);
    *fits = predicted == seen->said[line];
    return ok;
}
