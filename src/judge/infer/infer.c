/* Fits a theory to the answers, asks the cases that could refute it, and starts over if they do. */
#include "judge/infer/infer.h"

#include "generate/grade.h"
#include "hedgehop/rules_file.h"
#include "judge/infer/theory.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_THEORIES = 12, FRESH_RUNS = 10, MORE_FRESH_ROUNDS = 3 };

/* Each wider search has its own allowance, which a hopeless one before it cannot use up. */
enum { EFFORT_FOR_RULES = 1200000, EFFORT_FOR_HABITS = 3000000, EFFORT_FOR_LEFTOVERS = 1500000 };

struct inferring {
    struct inquiry inquiry;
    const struct interview *interview;
    bool can_ask, has_all_answers, tries_habits, has_asked_again;
    /* No case is asked after a larger one in the same run, and no answer that was given so counts.
     * Past the edge of its case, the program then finds nothing left of an earlier one. */
    bool only_growing;
    struct theory theory;
    unsigned lines; /* that it explains */
};

static struct change mistake_step(const struct rules *rules, mistake_set mistake)
{
    return (struct change){answer_all_lines(rules), true, STEP_MISTAKE, .value = mistake};
}

static bool list_steps(struct inquiry *inquiry)
{
    const struct rules *right = inquiry->right;
    struct form_list forms;
    forms_list(right->puzzle, &forms);
    for (int i = 0; i < forms.named_count; i++)
        if (!form_is_misreading(&forms.items[i]))
            change_list_add(&inquiry->steps, mistake_step(right, forms.items[i].set));
    return changes_list(right, &inquiry->steps, inquiry->error);
}

/* Asking */

static bool gather(struct inferring *inferring)
{
    struct inquiry *inquiry = &inferring->inquiry;
    struct observations *evidence = &inquiry->evidence;
    if (!inferring->only_growing) {
        if (!observations_gather(evidence, inquiry->answers, false, inquiry->error))
            return false;
        inferring->only_growing = evidence->is_fickle && inferring->can_ask;
    }
    return !inferring->only_growing ||
           observations_gather(evidence, inquiry->answers, true, inquiry->error);
}

static int compare_sizes(const void *first, const void *second)
{
    const struct grid *a = first, *b = second;
    if (a->width != b->width)
        return a->width - b->width;
    return a->height != b->height ? a->height - b->height
                                  : memcmp(a->cells, b->cells, grid_area(a));
}

/* May reorder the cases. A program that leaves many unanswered is not asked again. */
static bool ask(struct inferring *inferring, struct case_list *cases, bool growing)
{
    const struct inquiry *inquiry = &inferring->inquiry;
    const struct interview *interview = inferring->interview;
    if (growing && cases->count > 0)
        qsort(cases->items, cases->count, sizeof *cases->items, compare_sizes);
    size_t asked = 0, answered = 0;
    while (asked < cases->count && answered == asked) {
        struct case_list part = {.items = cases->items + asked, .count = 1}; /* borrowed */
        while (asked + part.count < cases->count &&
               !(growing && case_follows_larger(&part.items[part.count], 1)))
            part.count++;
        const size_t known = inquiry->answers->count;
        if (!interview->ask(interview->context, &part, inquiry->error))
            return false;
        const size_t added = inquiry->answers->count - known; /* with any padding */
        asked += part.count;
        answered += added < part.count ? added : part.count;
    }
    inferring->has_all_answers &= answered == cases->count;
    inferring->can_ask = answered >= cases->count * 3 / 4;
    return gather(inferring);
}

/* Repeats in growing runs the small cases that followed larger ones, to see if that mattered. */
static bool ask_again(struct inferring *inferring)
{
    enum { MOST_REPEATED = 500 };
    const struct inquiry *inquiry = &inferring->inquiry;
    const struct observations *evidence = &inquiry->evidence;
    if (inferring->has_asked_again || inferring->only_growing || !inferring->can_ask)
        return true;
    inferring->has_asked_again = true;
    struct case_list cases = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < evidence->small_count && cases.count < MOST_REPEATED; i++)
        if (evidence->items[i].follows_larger)
            ok = cases_add_copies(&cases, &evidence->items[i].grid, 1, inquiry->error);
    ok = ok && ask(inferring, &cases, true);
    cases_free(&cases);
    return ok;
}

/* Fitting */

/* Known mistakes have names and advice, so they come before any other explanation. */
static bool fit_known(struct inferring *inferring, bool *found)
{
    struct inquiry *inquiry = &inferring->inquiry;
    mistake_set mistakes;
    if (!answer_log_diagnose(inquiry->answers, &mistakes, inquiry->error))
        return false;
    struct theory theory = {.count = 0};
    for (size_t i = 0; i < inquiry->steps.count; i++) {
        const struct change step = inquiry->steps.items[i];
        if (step.kind == STEP_MISTAKE && (mistakes & step.value) == step.value &&
            theory.count < THEORY_MOST_STEPS)
            theory = theory_with(&theory, step, step.lines);
    }
    if (!theory_check(inquiry, &theory, inferring->lines, found))
        return false;
    if (*found)
        inferring->theory = theory;
    return true;
}

/* Habits are many, so they are tried only once a few changes of rule have failed to do. */
static bool fit_steps(struct inferring *inferring, bool *found)
{
    enum { FEW_CHANGES = 2 };
    struct inquiry *inquiry = &inferring->inquiry;
    if (!theory_fit(inquiry, inferring->lines, &inferring->theory, found))
        return false;
    if (inferring->tries_habits || (*found && inferring->theory.count <= FEW_CHANGES))
        return true;
    inferring->tries_habits = true;
    inquiry->effort_left += EFFORT_FOR_HABITS;
    rules_theorist(inquiry->right)->list_habits(inquiry->right, &inquiry->steps);
    if (inquiry->steps.failed)
        return error_no_memory(inquiry->error);
    return theory_fit(inquiry, inferring->lines, &inferring->theory, found);
}

static bool fit_all(struct inferring *inferring, bool *found)
{
    if (!fit_known(inferring, found) || (!*found && !fit_steps(inferring, found)))
        return false;
    if (*found || inferring->only_growing)
        return true;
    if (!ask_again(inferring))
        return false;
    if (!inferring->only_growing)
        return true;
    inferring->inquiry.effort_left += EFFORT_FOR_LEFTOVERS;
    return fit_steps(inferring, found);
}

/* Explains as many of the lines as it can. One that is given up stays so. */
static bool fit(struct inferring *inferring)
{
    struct inquiry *inquiry = &inferring->inquiry;
    const unsigned wanted = inferring->lines;
    bool found;
    if (!fit_all(inferring, &found))
        return false;
    if (found)
        return true;
    inferring->lines = 0;
    for (unsigned rest = wanted; rest != 0; rest &= rest - 1) {
        const unsigned lines = inferring->lines | (rest & -rest);
        found = false;
        if (lines != wanted && !theory_fit(inquiry, lines, &inferring->theory, &found))
            return false;
        if (found)
            inferring->lines = lines;
    }
    return true;
}

/* Confirming */

static bool add_trials(struct inferring *inferring, struct case_list *cases)
{
    return theory_add_trials(&inferring->inquiry, &inferring->theory, inferring->lines, cases);
}

static bool add_replacing(struct inferring *inferring, struct case_list *cases)
{
    return theory_add_deciders(&inferring->inquiry, &inferring->theory, inferring->lines,
                               RIVALS_REPLACING, cases);
}

static bool add_extending(struct inferring *inferring, struct case_list *cases)
{
    return theory_add_deciders(&inferring->inquiry, &inferring->theory, inferring->lines,
                               RIVALS_EXTENDING, cases);
}

/* These owe nothing to the theory, so they can show what no nearby rules would. */
static bool add_fresh(struct inferring *inferring, struct case_list *cases)
{
    struct inquiry *inquiry = &inferring->inquiry;
    const struct rules *rules = inquiry->right;
    const size_t runs = cases->count / rules->puzzle->examiner->cases_per_run + FRESH_RUNS;
    struct case_list medium = {0};
    const bool ok = stage_fill_runs(rules, runs, &inquiry->rng, cases, inquiry->error) &&
                    stage_medium(rules, &inquiry->rng, &medium, inquiry->error) &&
                    cases_add_copies(cases, medium.items, medium.count, inquiry->error);
    cases_free(&medium);
    return ok;
}

/* With so many habits to choose from, one is likelier to fit by chance. */
static bool add_more_fresh(struct inferring *inferring, struct case_list *cases)
{
    for (int i = 0; inferring->tries_habits && i < MORE_FRESH_ROUNDS; i++)
        if (!add_fresh(inferring, cases))
            return false;
    return true;
}

/* The tests that are cheapest, and likeliest to refute it, come first. */
static bool cross_examine(struct inferring *inferring, bool *holds)
{
    static bool (*const tests[])(struct inferring *, struct case_list *) = {
        add_trials, add_replacing, add_extending, add_fresh, add_more_fresh, NULL};
    bool ok = true;
    *holds = true;
    for (size_t i = 0; ok && *holds && inferring->can_ask && tests[i]; i++) {
        struct case_list cases = {0};
        ok = tests[i](inferring, &cases) &&
             (cases.count == 0 ||
              (ask(inferring, &cases, inferring->only_growing) &&
               theory_check(&inferring->inquiry, &inferring->theory, inferring->lines, holds)));
        cases_free(&cases);
    }
    return ok;
}

/* Where the program did not answer every question, its answers so far must rule out the rivals. */
static bool is_proven(struct inferring *inferring, bool *proven)
{
    enum { LEAST_ANSWERS = 100 };
    struct inquiry *inquiry = &inferring->inquiry;
    struct case_list open = {0};
    const bool ok = theory_check_support(inquiry, &inferring->theory, inferring->lines, proven) &&
                    (inferring->has_all_answers || !*proven || add_replacing(inferring, &open));
    *proven = *proven && open.count == 0 && inquiry->evidence.count >= LEAST_ANSWERS;
    cases_free(&open);
    return ok;
}

/* The answers so far are mostly to variants of one case, which would lead the fitting astray. */
static bool survey(struct inferring *inferring)
{
    struct inquiry *inquiry = &inferring->inquiry;
    struct case_list cases = {0};
    const bool ok = changes_add_witnesses(inquiry->right, &inquiry->rng, &cases, inquiry->error) &&
                    ask(inferring, &cases, inferring->only_growing);
    cases_free(&cases);
    return ok;
}

/* Whether there are answers out of form, but only after larger cases. */
static bool may_stray_by_leftovers(const struct observations *evidence)
{
    for (size_t i = 0; i < evidence->count; i++)
        if (evidence->items[i].is_stray && !evidence->items[i].follows_larger)
            return false;
    return evidence->has_strays;
}

static bool find_theory(struct inferring *inferring, bool *proven)
{
    const struct observations *evidence = &inferring->inquiry.evidence;
    bool holds = false;
    *proven = false;
    if (may_stray_by_leftovers(evidence) && !ask_again(inferring))
        return false;
    if (evidence->has_strays)
        return true;
    if (inferring->can_ask && !survey(inferring))
        return false;
    for (int i = 0; !holds && i < MOST_THEORIES; i++) {
        if (!fit(inferring))
            return false;
        if (!inferring->lines)
            return true;
        if (!cross_examine(inferring, &holds))
            return false;
    }
    return !holds || is_proven(inferring, proven);
}

/* What cross_examine() would have asked and, while the answers are few, survey() too. */
static bool leave_questions(struct inferring *inferring, bool proven)
{
    enum { FEW_ANSWERS = 500 };
    struct inquiry *inquiry = &inferring->inquiry;
    struct case_list *questions = inferring->interview->questions;
    if (!questions || inquiry->evidence.has_strays ||
        (proven && inferring->lines == answer_all_lines(inquiry->right)))
        return true;
    return (inquiry->evidence.count > FEW_ANSWERS ||
            changes_add_witnesses(inquiry->right, &inquiry->rng, questions, inquiry->error)) &&
           (proven || (add_trials(inferring, questions) && add_replacing(inferring, questions) &&
                       add_extending(inferring, questions)));
}

bool infer_rules(struct inference *inference, struct answer_log *answers,
                 const struct interview *interview, struct error *error)
{
    const struct rules *right = answers->rules;
    *inference = (struct inference){0};
    if (!rules_theorist(right))
        return true;
    struct inferring inferring = {
        {right, answers, .rng = {interview->seed}, .effort_left = EFFORT_FOR_RULES,
         .progress = interview->progress, .error = error},
        interview,
        .can_ask = interview->ask != NULL,
        .has_all_answers = interview->ask != NULL,
        .lines = answer_all_lines(right),
    };
    struct inquiry *inquiry = &inferring.inquiry;
    bool proven;
    const bool ok =
        (inquiry->built = changes_copy_rules(right, error)) &&
        (inquiry->spare = changes_copy_rules(right, error)) && list_steps(inquiry) &&
        gather(&inferring) && find_theory(&inferring, &proven) &&
        leave_questions(&inferring, proven) &&
        (!proven || theory_conclude(inquiry, &inferring.theory, inferring.lines, inference)) &&
        inquiry_conclude_rest(inquiry, inference);
    inference->reads_leftovers = inferring.only_growing;
    observations_free(&inquiry->evidence);
    free(inquiry->steps.items);
    free(inquiry->built);
    free(inquiry->spare);
    return ok;
}

void inference_free(struct inference *inference)
{
    difference_list_free(&inference->differences);
    rules_free(inference->follows);
    free(inference->rules);
    *inference = (struct inference){0};
}
