/* Puts a theory to the test: finds the cases on which it could turn out wrong. */
#include "judge/infer/theory.h"

enum { TRIALS_FOR_A_STEP = 20, LEAST_SUPPORT = 4 };

/* Builds the theory, and the same without one step on one line. False if there is no such pair. */
static bool build_without(struct inquiry *inquiry, const struct theory *theory, int step, int line,
                          struct rivals *rivals)
{
    const struct theory shorter = theory_without(theory, step, 1U << line);
    *rivals = (struct rivals){theory_build(theory, inquiry->right, inquiry->built),
                              theory_build(&shorter, inquiry->right, inquiry->spare), line};
    return theory->steps[step].lines & 1U << line && rivals->other.rules;
}

bool theory_add_trials(struct inquiry *inquiry, const struct theory *theory, unsigned lines,
                       struct case_list *cases)
{
    for (int step = 0; step < theory->count; step++)
        for (unsigned rest = lines; rest != 0; rest &= rest - 1) {
            const size_t first = cases->count;
            struct rivals rivals;
            if (!build_without(inquiry, theory, step, __builtin_ctz(rest), &rivals))
                continue;
            /* Two searches in a row that find nothing end it. */
            for (size_t i = 0; i < TRIALS_FOR_A_STEP && i < cases->count - first + 2; i++)
                if (!rivals_add_witness(rivals, &inquiry->rng, cases, inquiry->error))
                    return false;
        }
    return true;
}

/* Lists the first `most` answers on which the two differ. */
static bool find_telling(struct inquiry *inquiry, struct rivals rivals, size_t most,
                         const struct observation **telling, size_t *count)
{
    for (size_t i = 0; i < inquiry->evidence.count && *count < most; i++) {
        bool fits;
        if (!observation_fits(&inquiry->evidence.items[i], rivals.other, rivals.line, &fits,
                              inquiry->error))
            return false;
        if (!fits)
            telling[(*count)++] = &inquiry->evidence.items[i];
    }
    return true;
}

bool theory_check_support(struct inquiry *inquiry, const struct theory *theory, unsigned lines,
                          bool *supported)
{
    *supported = true;
    for (int step = 0; *supported && step < theory->count; step++) {
        const struct observation *telling[LEAST_SUPPORT];
        size_t count = 0;
        for (unsigned rest = lines; rest != 0; rest &= rest - 1) {
            struct rivals rivals;
            if (build_without(inquiry, theory, step, __builtin_ctz(rest), &rivals) &&
                !find_telling(inquiry, rivals, LEAST_SUPPORT, telling, &count))
                return false;
        }
        *supported = count == LEAST_SUPPORT;
    }
    return true;
}

/* The answers that are likeliest to refute a rival, to be tried before the rest. */
struct shortlist {
    const struct observation *items[16];
    size_t count;
};

static void shortlist_add(struct shortlist *list, const struct observation *seen)
{
    list->count += list->count < sizeof list->items / sizeof list->items[0];
    for (size_t i = list->count - 1; i > 0; i--)
        list->items[i] = list->items[i - 1];
    list->items[0] = seen;
}

/* Quirks are slow to follow. Where the two share theirs, only a case on which their rules differ
 * is worth the time. */
static bool refutes(struct inquiry *inquiry, struct rivals rivals, const struct observation *seen,
                    bool *refuted)
{
    const struct rivals plain = {
        {.rules = rivals.one.rules}, {.rules = rivals.other.rules}, rivals.line};
    bool differ = true, fits = true;
    const bool ok =
        (!rivals.one.quirks || rivals.one.quirks != rivals.other.quirks ||
         rivals_differ_on(plain, &seen->grid, &differ, inquiry->error)) &&
        (!differ || observation_fits(seen, rivals.other, rivals.line, &fits, inquiry->error));
    *refuted = !fits;
    return ok;
}

static bool decide(struct inquiry *inquiry, struct rivals rivals, struct shortlist *likely,
                   struct case_list *cases)
{
    enum { LARGEST_TRIED = 100 };
    const struct observations *evidence = &inquiry->evidence;
    bool refuted = false;
    for (size_t i = 0; !refuted && i < likely->count; i++)
        if (!refutes(inquiry, rivals, likely->items[i], &refuted))
            return false;
    for (size_t i = 0; !refuted && i < evidence->count; i++) {
        const struct observation *seen = &evidence->items[i];
        if (grid_area(&seen->grid) > LARGEST_TRIED)
            break;
        if (!refutes(inquiry, rivals, seen, &refuted))
            return false;
        if (refuted)
            shortlist_add(likely, seen);
    }
    return refuted || rivals_ensure_witness(rivals, &inquiry->rng, cases, inquiry->error);
}

/* Against each theory that is one step more than `base`. */
static bool decide_each(struct inquiry *inquiry, const struct theory *theory,
                        const struct theory *base, int line, struct case_list *cases)
{
    const struct model model = theory_build(theory, inquiry->right, inquiry->built);
    struct shortlist likely = {.count = 0};
    for (size_t i = 0; i < inquiry->steps.count && base->count < THEORY_MOST_STEPS; i++) {
        if (!(inquiry->steps.items[i].lines & 1U << line))
            continue;
        const struct theory rival = theory_with(base, inquiry->steps.items[i], 1U << line);
        const struct rivals rivals = {model, theory_build(&rival, inquiry->right, inquiry->spare),
                                      line};
        if (!inquiry_goes_on(inquiry) ||
            (rivals.other.rules && !decide(inquiry, rivals, &likely, cases)))
            return false;
    }
    return true;
}

bool theory_add_deciders(struct inquiry *inquiry, const struct theory *theory, unsigned lines,
                         enum rivalry rivalry, struct case_list *cases)
{
    for (; lines != 0; lines &= lines - 1) {
        const int line = __builtin_ctz(lines);
        if (rivalry == RIVALS_EXTENDING && !decide_each(inquiry, theory, theory, line, cases))
            return false;
        for (int step = 0; rivalry == RIVALS_REPLACING && step < theory->count; step++) {
            const struct theory shorter = theory_without(theory, step, 1U << line);
            if (theory->steps[step].lines & 1U << line &&
                !decide_each(inquiry, theory, &shorter, line, cases))
                return false;
        }
    }
    return true;
}
