#include "judge/infer/theory.h"

#include <assert.h>

bool inquiry_goes_on(const struct inquiry *inquiry)
{
    return progress_report(inquiry->progress, 0) ||
           error_set(inquiry->error, "stopped before the end");
}

mistake_set theory_mistakes(const struct theory *theory)
{
    mistake_set mistakes = 0;
    for (int i = 0; i < theory->count; i++)
        if (theory->steps[i].kind == STEP_MISTAKE)
            mistakes |= theory->steps[i].value;
    return mistakes;
}

struct model theory_build(const struct theory *theory, const struct rules *right,
                          struct rules *rules)
{
    const struct theorist *theorist = rules_theorist(right);
    const mistake_set mistakes = theory_mistakes(theory);
    theorist->copy_mistaken(right, mistakes & theorist->mistakes_of_rule, rules);
    const mistake_set quirks = mistakes & ~theorist->mistakes_of_rule;
    struct model model = {rules, quirks, quirks != 0};
    for (const struct change *step = theory->steps; step < theory->steps + theory->count; step++) {
        if (step->kind != STEP_MISTAKE &&
            !(step->is_habit ? theorist->add_habit : theorist->apply)(right, step, rules))
            return (struct model){0};
        model.is_slow |= step->is_slow;
    }
    return model;
}

struct theory theory_with(const struct theory *theory, struct change step, unsigned lines)
{
    assert(theory->count < THEORY_MOST_STEPS);
    struct theory longer = *theory;
    step.lines &= step.is_shared ? ~0U : lines;
    longer.steps[longer.count++] = step;
    return longer;
}

struct theory theory_without(const struct theory *theory, int step, unsigned lines)
{
    struct theory shorter = {.count = 0};
    for (int i = 0; i < theory->count; i++) {
        struct change kept = theory->steps[i];
        if (i == step)
            kept.lines &= kept.is_shared ? 0 : ~lines;
        if (kept.lines)
            shorter.steps[shorter.count++] = kept;
    }
    return shorter;
}

bool theory_check(struct inquiry *inquiry, const struct theory *theory, unsigned lines, bool *holds)
{
    const struct model model = theory_build(theory, inquiry->right, inquiry->built);
    *holds = model.rules != NULL;
    for (size_t i = 0; *holds && i < inquiry->evidence.count; i++) {
        if (grid_area(&inquiry->evidence.items[i].grid) > INFER_LARGEST_CASE &&
            !inquiry_goes_on(inquiry))
            return false;
        for (unsigned rest = lines; *holds && rest != 0; rest &= rest - 1)
            if (!observation_fits(&inquiry->evidence.items[i], model, __builtin_ctz(rest), holds,
                                  inquiry->error))
                return false;
    }
    return true;
}
