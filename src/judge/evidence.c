#include "judge/evidence.h"

#include "base/array.h"

#include <stdlib.h>

bool evidence_add(struct evidence *evidence, const struct trial *trial, struct error *error)
{
    for (size_t i = 0; !evidence->inexplicable && i < trial_answer_count(trial); i++) {
        struct observation *items =
            array_grow(evidence->items, &evidence->capacity, evidence->count + 1, sizeof *items);
        if (!items)
            return error_no_memory(error);
        evidence->items = items;
        struct observation *added = &items[evidence->count++];
        const struct buffer *answer = &trial->replies[i].actual;
        *added = (struct observation){0};
        buffer_append(&added->answer, buffer_text(answer), answer->size);
        if (!grid_copy(&added->grid, &trial->cases.items[i], error) ||
            !buffer_check(&added->answer, error))
            return false;
    }
    return true;
}

/* Clears `holds` if one of the small cases, or one of the others, refutes the theory. */
static bool test_theory(const struct evidence *evidence, bool on_small, bool *holds,
                        struct error *error)
{
    struct buffer predicted = {0};
    bool ok = true;
    for (size_t i = evidence->explained; ok && *holds && i < evidence->count; i++) {
        const struct observation *seen = &evidence->items[i];
        if (case_is_small(&seen->grid) != on_small)
            continue;
        buffer_clear(&predicted);
        ok = evidence->puzzle->answer_mistaken(&seen->grid, evidence->theory, &predicted, error);
        *holds = buffer_equal(&predicted, &seen->answer);
    }
    buffer_free(&predicted);
    return ok;
}

/* The next set of the same size, else the first that is one larger; 0 after the full set. */
static mistake_set next_theory(mistake_set theory, mistake_set all)
{
    const int size = __builtin_popcount(theory);
    for (mistake_set next = theory + 1; next <= all; next++)
        if (__builtin_popcount(next) == size)
            return next;
    return theory == all ? 0 : (2U << size) - 1;
}

bool evidence_diagnose(struct evidence *evidence, mistake_set *mistakes, struct error *error)
{
    const mistake_set all = (1U << evidence->puzzle->mistake_count) - 1;
    while (!evidence->inexplicable && evidence->explained < evidence->count) {
        bool holds = true;
        if (!test_theory(evidence, true, &holds, error) ||
            !test_theory(evidence, false, &holds, error))
            return false;
        evidence->explained = holds ? evidence->count : 0;
        if (!holds) {
            evidence->theory = next_theory(evidence->theory, all);
            evidence->inexplicable = evidence->theory == 0;
        }
    }
    *mistakes = evidence->theory;
    return true;
}

void evidence_free(struct evidence *evidence)
{
    for (size_t i = 0; i < evidence->count; i++) {
        grid_free(&evidence->items[i].grid);
        buffer_free(&evidence->items[i].answer);
    }
    free(evidence->items);
    *evidence = (struct evidence){0};
}
